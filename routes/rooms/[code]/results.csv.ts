import { hostedRoom } from "@/features/rooms/queries.ts";
import { resultRows } from "@/features/rooms/results_sheet.ts";
import { english } from "@/messages/languages.ts";
import { methods } from "@/server/http/context.ts";
import { csvFile } from "@/server/http/spreadsheet.ts";

/** Every player's results, for the host. */
export const handler = methods({
  GET: async ({ state, params }) =>
    csvFile(
      await resultRows(
        state,
        english,
        (await hostedRoom(state, params.code)).room,
      ),
    ),
});
