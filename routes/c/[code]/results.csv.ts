import {
  listEntries,
  MAX_ENTRIES,
} from "../../../features/challenges/entries.ts";
import { csvFile } from "../../../features/challenges/spreadsheet.ts";
import { ownChallenge } from "../../../features/challenges/taking.ts";
import { personaName } from "../../../messages/aliases.ts";
import { english } from "../../../messages/words.ts";
import { methods } from "../../../server/http/context.ts";

/** Every result, for the challenge's owner. */
export const handler = methods({
  async GET({ state, params }) {
    const { code } = await ownChallenge(state, params.code);
    const entries = await listEntries(state.services, code, MAX_ENTRIES);
    return csvFile({
      name: code,
      headings: ["name", "shots", "finished"],
      rows: entries.map((
        it,
      ) => [
        personaName(english, it),
        it.shots ?? undefined,
        new Date(it.finished),
      ]),
    });
  },
});
