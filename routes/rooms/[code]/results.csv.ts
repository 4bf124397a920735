import { csvFile } from "../../../features/challenges/spreadsheet.ts";
import { hostsEntrance } from "../../../features/rooms/finding.ts";
import { resultRows } from "../../../features/rooms/results_sheet.ts";
import { english } from "../../../messages/words.ts";
import { methods } from "../../../server/http/context.ts";

/** Every player's results, for the host. */
export const handler = methods({
  GET: async ({ state, params }) =>
    csvFile(
      await resultRows(
        state,
        english,
        (await hostsEntrance(state, params.code)).room,
      ),
    ),
});
