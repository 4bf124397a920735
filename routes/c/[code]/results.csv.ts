import { resultsCsv } from "../../../features/challenges/csv.ts";
import {
  listEntries,
  MAX_ENTRIES,
} from "../../../features/challenges/entries.ts";
import { ownChallenge } from "../../../features/challenges/taking.ts";
import { methods } from "../../../server/http/context.ts";

/** Every result, for the challenge's owner. */
export const handler = methods({
  async GET({ state, params }) {
    const { code } = await ownChallenge(state, params.code);
    return new Response(
      resultsCsv(await listEntries(state.services, code, MAX_ENTRIES)),
      {
        headers: {
          "content-type": "text/csv; charset=utf-8",
          "content-disposition":
            `attachment; filename="battleship-${code}.csv"`,
        },
      },
    );
  },
});
