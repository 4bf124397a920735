import { hostedRoom } from "@/features/rooms/queries.ts";
import { resultRows } from "@/features/rooms/results_sheet.ts";
import { methods } from "@/server/http/context.ts";
import { workbookFile } from "@/server/http/spreadsheet.ts";

/** Every player's results, for the host, in their language. */
export const handler = methods({
  GET: async ({ state, params }) =>
    workbookFile(
      state,
      await resultRows(
        state,
        state.t,
        (await hostedRoom(state, params.code)).room,
      ),
    ),
});
