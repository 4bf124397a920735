import { personaName } from "../../messages/aliases.ts";
import { english } from "../../messages/words.ts";
import type { Entry } from "./format.ts";

/**
 * Results for a spreadsheet. The mark at its start tells Excel that it is
 * UTF-8.
 */
export function resultsCsv(entries: Entry[]): string {
  const rows = entries.map((entry) =>
    [
      asText(personaName(english, entry)),
      entry.shots ?? "",
      new Date(entry.finished).toISOString(),
    ].join()
  );
  return `\ufeff${["name,shots,finished", ...rows].join("\r\n")}\r\n`;
}

/**
 * A spreadsheet takes what does not begin with a letter for a formula, number
 * or date.
 */
function asText(name: string): string {
  const guarded = /^\p{L}/u.test(name) ? name : `'${name}`;
  return `"${guarded.replaceAll('"', '""')}"`;
}
