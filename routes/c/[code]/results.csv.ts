import { listEverybody } from "@/features/challenges/entries.ts";
import { authoredChallenge } from "@/features/challenges/queries.ts";
import { english } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import { methods } from "@/server/http/context.ts";
import { csvFile } from "@/server/http/spreadsheet.ts";

/** Every result as CSV, for the challenge's author. */
export const handler = methods({
  async GET({ state, params }) {
    const { code } = await authoredChallenge(state, params.code);
    const [entries, unfinished] = await listEverybody(state, code);
    return csvFile({
      name: code,
      headings: ["name", "shots", "finished"],
      rows: [
        ...entries.map((
          it,
        ) => [
          formatName(english, it),
          it.shots ?? undefined,
          new Date(it.finished),
        ]),
        ...unfinished.map((
          it,
        ) => [formatName(english, it), undefined, undefined]),
      ],
    });
  },
});
