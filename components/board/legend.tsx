import type { JSX } from "preact";
import { hitStyle, TEXT_SYMBOLS } from "@/components/board/squares.ts";
import { useTranslator } from "@/components/ui/mod.ts";
import type { Rules } from "@/engine/rules.ts";

/** Explains the symbols on the board under these rules. */
export function Legend({ rules }: { rules: Rules }): JSX.Element {
  const t = useTranslator();
  const { hitsNameShip, shipsMayTouch, fleet } = rules;
  const entries = [
    { classes: "", text: TEXT_SYMBOLS.water, meaning: t("legend.water") },
    { classes: "miss", text: TEXT_SYMBOLS.miss, meaning: t("legend.miss") },
    ...hitsNameShip
      ? fleet.map(({ name }) => ({
        ...hitStyle(t, rules, name),
        meaning: t.word("ship", name),
      }))
      : [{ ...hitStyle(t, rules), meaning: t("legend.hit") }],
    ...rules.rocks
      ? [{
        classes: "rock",
        text: TEXT_SYMBOLS.rock,
        meaning: t("legend.rock"),
      }]
      : [],
    ...shipsMayTouch ? [] : [{
      classes: "empty",
      text: TEXT_SYMBOLS.empty,
      meaning: t("legend.empty"),
    }],
  ];
  return (
    <ul
      class="legend flex flex-wrap gap-x-3 gap-y-1 text-sm capitalize *:flex *:items-center *:gap-1.5"
      aria-label={t("legend.heading")}
    >
      {entries.map(({ classes, text, meaning }) => (
        <li>
          <span class={classes} aria-hidden="true">{text}</span> {meaning}
        </li>
      ))}
    </ul>
  );
}
