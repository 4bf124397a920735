import type { JSX } from "preact";
import type { Rules } from "../../engine/rules.ts";
import { useWords } from "../ui/words.ts";
import { hitLook } from "./squares.ts";

/** What each look of a cell means under these rules. */
export function Legend({ rules }: { rules: Rules }): JSX.Element {
  const t = useWords();
  const { hitsNameShip, shipsMayTouch, fleet } = rules;
  const entries = [
    ["", t("legend.water")],
    ["miss", t("legend.miss")],
    ...hitsNameShip
      ? fleet.map((
        { ship, name },
      ) => [hitLook(rules, ship), t.word("ship", name)])
      : [["hit", t("legend.hit")]],
    ...shipsMayTouch ? [] : [["empty", t("legend.empty")]],
  ];
  return (
    <ul
      class="legend flex flex-wrap gap-x-3 gap-y-1 text-sm capitalize *:flex *:items-center *:gap-1.5"
      aria-label={t("legend.heading")}
    >
      {entries.map(([look, meaning]) => (
        <li>
          <span class={look} aria-hidden="true" />
          {meaning}
        </li>
      ))}
    </ul>
  );
}
