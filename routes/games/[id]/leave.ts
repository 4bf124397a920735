import { leaveGame } from "../../../server/games/rematch.ts";
import { viewOf } from "../../../server/games/view.ts";
import { methods, seeOther, wantsJson } from "../../../server/http/context.ts";

/** "No" to playing again. */
export const handler = methods({
  async POST({ req, state, params }) {
    const view = viewOf(await leaveGame(state, params.id));
    return wantsJson(req)
      ? Response.json(view)
      : seeOther(`/goodbye?rules=${view.rules}`);
  },
});
