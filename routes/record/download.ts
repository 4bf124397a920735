import { judgeOwnGames } from "@/features/coach/judging.ts";
import { methods } from "@/server/http/context.ts";
import { exportData } from "@/server/player/download.ts";

/** All the player's data as a JSON file. */
export const handler = methods({
  async GET({ state }) {
    await judgeOwnGames(state);
    return new Response(await exportData(state), {
      headers: {
        "content-type": "application/json",
        "content-disposition": 'attachment; filename="battleship.json"',
      },
    });
  },
});
