import { distinctNames, listEverybody } from "@/features/challenges/entries.ts";
import { authoredChallenge } from "@/features/challenges/queries.ts";
import { formatName } from "@/messages/player_names.ts";
import { wallClock } from "@/server/days.ts";
import { methods } from "@/server/http/context.ts";
import { workbookFile } from "@/server/http/spreadsheet.ts";

/**
 * Every result as a workbook, for the author, in their language and time zone.
 */
export const handler = methods({
  async GET({ state, state: { t, timeZone }, params }) {
    const { code } = await authoredChallenge(state, params.code);
    const [entries, unfinished] = await listEverybody(state, code);
    const names = distinctNames(t, entries);
    return workbookFile(state, {
      name: code,
      headings: [t("column.name"), t("column.shots"), t("column.finished")],
      rows: [
        ...entries.map((
          { shots, finished },
          at,
        ) => [
          names[at],
          shots ?? t("daily.gaveUp"),
          new Date(wallClock(finished, timeZone)),
        ]),
        ...unfinished.map((
          it,
        ) => [formatName(t, it), t("challenge.unfinished")]),
      ],
    });
  },
});
