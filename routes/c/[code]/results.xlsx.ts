import {
  listEntries,
  MAX_ENTRIES,
} from "../../../features/challenges/entries.ts";
import { ownChallenge } from "../../../features/challenges/taking.ts";
import { resultsWorkbook } from "../../../features/challenges/workbook.ts";
import { methods } from "../../../server/http/context.ts";

/** Every result, for the challenge's owner. */
export const handler = methods({
  async GET({ state, params }) {
    const { code } = await ownChallenge(state, params.code);
    const entries = await listEntries(state.services, code, MAX_ENTRIES);
    return new Response(await resultsWorkbook(state, entries), {
      headers: {
        "content-type":
          "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        "content-disposition": `attachment; filename="battleship-${code}.xlsx"`,
      },
    });
  },
});
