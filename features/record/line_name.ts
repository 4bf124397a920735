import type { Words } from "../../messages/words.ts";
import { GHOST_LINE } from "./totals.ts";

/** What a line of the record's solo hunts is called. */
export function lineName(t: Words, line: string): string {
  return line.startsWith(GHOST_LINE)
    ? t("game.ghost", { rules: line.slice(GHOST_LINE.length) })
    : t.word("rules", line);
}
