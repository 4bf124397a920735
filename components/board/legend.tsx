import type { JSX } from "preact";
import type { Rules } from "../../engine/rules.ts";
import { useWords } from "../ui/words.ts";
import { hitMark, MARKS } from "./squares.ts";

/** What each look of a cell means under these rules. */
export function Legend({ rules }: { rules: Rules }): JSX.Element {
  const t = useWords();
  const { hitsNameShip, shipsMayTouch, fleet } = rules;
  const entries = [
    { look: "", text: MARKS.water, meaning: t("legend.water") },
    { look: "miss", text: MARKS.miss, meaning: t("legend.miss") },
    ...hitsNameShip
      ? fleet.map(({ name }) => ({
        ...hitMark(t, rules, name),
        meaning: t.word("ship", name),
      }))
      : [{ ...hitMark(t, rules), meaning: t("legend.hit") }],
    ...shipsMayTouch
      ? []
      : [{ look: "empty", text: MARKS.empty, meaning: t("legend.empty") }],
  ];
  return (
    <ul
      class="legend flex flex-wrap gap-x-3 gap-y-1 text-sm capitalize *:flex *:items-center *:gap-1.5"
      aria-label={t("legend.heading")}
    >
      {entries.map(({ look, text, meaning }) => (
        <li>
          <span class={look} aria-hidden="true">{text}</span> {meaning}
        </li>
      ))}
    </ul>
  );
}
