import type { JSX } from "preact";
import type { RulesId } from "../../engine/rules.ts";
import type { ShipView } from "../../server/games/view.ts";
import { capitalised, shipName } from "../words.ts";
import { hullAcross } from "./squares.ts";

interface FleetListProps {
  heading: string;
  rules: RulesId;
  fleet: ShipView[];
  /** True if the browser shows this list already. */
  isDrawn?: boolean;
}

/** A fleet's ships, afloat and sunk, with the hulls that the board draws. */
export function FleetList(props: FleetListProps): JSX.Element {
  const { rules, fleet } = props;
  if (props.isDrawn) return <section data-same />;
  const afloat = fleet.filter(({ sunk }) => !sunk).length;
  return (
    <section>
      <h2 class="heading">
        {props.heading}{" "}
        <span class="note">{afloat} afloat, {fleet.length - afloat} sunk</span>
      </h2>
      <ul class="fleet">
        {fleet.map(({ ship, length, sunk }) => {
          const name = capitalised(shipName(rules, ship));
          const hull = hullAcross(rules, ship, length);
          return (
            <li>
              <i class={sunk ? `${hull} wreck` : hull} />
              {sunk ? <s>{name}</s> : name}
              <span class="sr-only">
                , length {length}, {sunk ? "sunk" : "afloat"}
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
