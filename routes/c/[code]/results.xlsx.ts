import {
  distinctNames,
  listEntries,
  MAX_ENTRIES,
} from "../../../features/challenges/entries.ts";
import { workbookFile } from "../../../features/challenges/spreadsheet.ts";
import { ownChallenge } from "../../../features/challenges/taking.ts";
import { wallClock } from "../../../server/days.ts";
import { methods } from "../../../server/http/context.ts";

/** Every result, for the challenge's owner, in their language and their time. */
export const handler = methods({
  async GET({ state, state: { t, timeZone }, params }) {
    const { code } = await ownChallenge(state, params.code);
    const entries = await listEntries(state.services, code, MAX_ENTRIES);
    const names = distinctNames(t, entries);
    return workbookFile({
      name: code,
      headings: [t("column.name"), t("column.shots"), t("column.finished")],
      rows: entries.map((
        { shots, finished },
        at,
      ) => [
        names[at],
        shots ?? t("daily.gaveUp"),
        new Date(wallClock(finished, timeZone)),
      ]),
    });
  },
});
