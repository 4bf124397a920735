import type { JSX } from "preact";
import type { ShipView } from "../../engine/match/project.ts";
import type { Rules } from "../../engine/rules.ts";
import { shipClass } from "../names.ts";
import { Heading } from "../ui/text.tsx";
import { useWords } from "../ui/words.ts";
import { hullAcross } from "./squares.ts";

interface FleetListProps {
  heading: string;
  rules: Rules;
  fleet: ShipView[];
}

/** A fleet's ships, afloat and sunk, with the hulls that the board draws. */
export function FleetList(
  { heading, rules, fleet }: FleetListProps,
): JSX.Element {
  const t = useWords();
  const sunk = fleet.filter((it) => it.sunk).length;
  return (
    <section>
      <Heading>
        {heading}{" "}
        <span class="font-sans text-sm font-normal text-faint">
          {t("fleet.tally", { afloat: fleet.length - sunk, sunk })}
        </span>
      </Heading>
      <ul class="fleet mt-2 grid grid-cols-2 gap-x-2 gap-y-1.5 text-sm capitalize *:flex *:items-center *:gap-2 [&_s]:text-faint">
        {fleet.map(({ ship, length, sunk }) => {
          const name = t.word("ship", shipClass(rules, ship));
          const hull = hullAcross(rules, ship, length);
          return (
            <li>
              <i class={sunk ? `${hull} wreck` : hull} />
              {sunk ? <s>{name}</s> : name}
              <span class="sr-only">
                {t(sunk ? "fleet.sunk" : "fleet.afloat", { length })}
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
