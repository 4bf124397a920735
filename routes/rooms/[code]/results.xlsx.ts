import { workbookFile } from "../../../features/challenges/spreadsheet.ts";
import { hostsEntrance } from "../../../features/rooms/finding.ts";
import { resultRows } from "../../../features/rooms/results_sheet.ts";
import { methods } from "../../../server/http/context.ts";

/** Every player's results, for the host, in their language. */
export const handler = methods({
  GET: async ({ state, params }) =>
    workbookFile(
      await resultRows(
        state,
        state.t,
        (await hostsEntrance(state, params.code)).room,
      ),
    ),
});
