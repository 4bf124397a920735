import {
  distinctNames,
  listEntries,
  MAX_ENTRIES,
} from "@/features/challenges/entries.ts";
import { authoredChallenge } from "@/features/challenges/queries.ts";
import { wallClock } from "@/server/days.ts";
import { methods } from "@/server/http/context.ts";
import { workbookFile } from "@/server/http/spreadsheet.ts";

/**
 * Every result as a workbook, for the author, in their language and time zone.
 */
export const handler = methods({
  async GET({ state, state: { t, timeZone }, params }) {
    const { code } = await authoredChallenge(state, params.code);
    const entries = await listEntries(state.services, code, MAX_ENTRIES);
    const names = distinctNames(t, entries);
    return workbookFile({
      name: code,
      headings: [t("column.name"), t("column.shots"), t("column.finished")],
      rows: entries.map(({ shots, finished }, at) => [
        names[at],
        shots ?? t("daily.gaveUp"),
        new Date(wallClock(finished, timeZone)),
      ]),
    });
  },
});
