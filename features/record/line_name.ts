import { GHOST_LINE } from "@/features/record/totals.ts";
import type { Translator } from "@/messages/translator.ts";

/** The label of a row of solo totals, such as "Classic, ghost fleet". */
export function lineName(t: Translator, line: string): string {
  return line.startsWith(GHOST_LINE)
    ? t("game.ghost", { rules: line.slice(GHOST_LINE.length) })
    : t.word("rules", line);
}
