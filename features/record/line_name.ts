import { GHOST_LINE } from "@/features/record/totals.ts";
import type { Translator } from "@/messages/translator.ts";

/** What a line of the record's solo hunts is called. */
export function lineName(t: Translator, line: string): string {
  return line.startsWith(GHOST_LINE)
    ? t("game.ghost", { rules: line.slice(GHOST_LINE.length) })
    : t.word("rules", line);
}
