import type { JSX } from "preact";
import type { ShipView } from "../../engine/match/project.ts";
import type { Rules } from "../../engine/rules.ts";
import { useWords } from "../ui/words.ts";
import { Hull } from "./hull.tsx";

// With more ships than this, their names would not fit under a phone's board.
const MOST_NAMED = 5;
const COMPACT =
  "gap-x-1 text-[13px] wide:gap-x-3 wide:gap-y-1 wide:text-[21px]";
const UNNAMED =
  "justify-center gap-x-3.5 gap-y-2 text-[22px] wide:gap-4 wide:text-[32px]";
const NAMED =
  "justify-center gap-x-3.5 text-[22px] wide:flex-col wide:gap-[2vh] wide:text-[min(6vh,3vw)]";

interface FleetListProps {
  heading: string;
  rules: Rules;
  fleet: readonly Pick<ShipView, "sunk">[];
  /** Beside another fleet: small, and under a heading that shows. */
  isCompact?: boolean;
}

/** A fleet's ships, afloat and sunk, each with its length. */
export function FleetList(
  { heading, rules, fleet, isCompact }: FleetListProps,
): JSX.Element {
  const t = useWords();
  const isNamed = !isCompact && fleet.length <= MOST_NAMED;
  return (
    <section>
      <h2 class={isCompact ? "text-xs font-semibold text-faint" : "sr-only"}>
        {heading}
      </h2>
      <ul
        class={`flex flex-wrap text-faint ${
          isCompact ? COMPACT : isNamed ? NAMED : UNNAMED
        }`}
      >
        {rules.fleet.map(({ name, length }, index) => {
          const { sunk } = fleet[index];
          return (
            <li
              class={`flex items-center ${
                isNamed
                  ? "flex-col wide:flex-row wide:flex-wrap wide:justify-between"
                  : "gap-0.5"
              }`}
            >
              <Hull rules={rules} index={index} look={sunk ? "wreck" : ""} />
              <small
                aria-hidden="true"
                class={`text-tiny/4 first-letter:uppercase wide:text-sm ${
                  sunk ? "line-through" : ""
                }`}
              >
                {isNamed && `${t.word("ship", name)} `}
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
