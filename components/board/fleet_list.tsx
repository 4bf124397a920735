import type { JSX } from "preact";
import { Hull } from "@/components/board/hull.tsx";
import { useTranslator } from "@/components/ui/translator.ts";
import type { ShipView } from "@/engine/match/project.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";

// With more ships than this, their names would not fit beside a board.
const MOST_NAMED = 5;

interface FleetListProps {
  heading: string;
  rules: Rules;
  fleet: readonly Pick<ShipView, "sunk">[];
  /** Whether it is beside the board on a wide screen, with room for names. */
  isBeside?: boolean;
}

/** A fleet's ships, afloat and sunk, each with its length. */
export function FleetList(
  { heading, rules, fleet, isBeside }: FleetListProps,
): JSX.Element {
  const t = useTranslator();
  const isNamed = isBeside && fleet.length <= MOST_NAMED;
  return (
    <section>
      <h2 class="sr-only">{heading}</h2>
      <ul
        class={`flex flex-wrap justify-around gap-x-1.5 pl-[18px] text-[min(4.4vw,17px)] text-faint ${
          isNamed
            ? "roomy:flex-col roomy:gap-[1.2vh] roomy:text-[3.6vh] wide:text-[min(5.5vh,3vw)]!"
            : isBeside
            ? "wide:gap-3 wide:text-[28px]"
            : fleet.length > MOST_NAMED
            ? "pair:text-[min(1.4vw,1.25rem)]"
            : "pair:text-[min(1.9vw,3vh)]"
        }`}
      >
        {rules.fleet.map(({ name, length }, index) => {
          const { sunk } = fleet[index];
          return (
            <li
              class={`flex flex-col items-center${
                sunk ? " line-through *:first:opacity-40" : ""
              }${
                isNamed
                  ? " roomy:flex-row roomy:flex-wrap roomy:justify-between"
                  : ""
              }`}
            >
              <Hull rules={rules} index={index} classes={sunk ? "wreck" : ""} />
              <small
                aria-hidden="true"
                class={isNamed
                  ? "text-tiny/4 first-letter:uppercase roomy:text-sm"
                  : "text-tiny/4"}
              >
                {isNamed && (
                  <span class="hidden roomy:inline">
                    {`${t.word("ship", name)} `}
                  </span>
                )}
                {length}
              </small>
              <span class="sr-only">
                {t(sunk ? "fleet.sunk" : "fleet.afloat", {
                  ship: name,
                  length,
                })}
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** Which of a fleet's ships these shots have sunk. */
export function fleetAfter(
  { fleet }: Rules,
  shots: readonly Shot[],
): Pick<ShipView, "sunk">[] {
  return fleet.map(({ ship }) => ({
    sunk: shots.some((it) => it.result === "sunk" && it.ship === ship),
  }));
}
