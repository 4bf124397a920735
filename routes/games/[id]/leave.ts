import { act } from "../../../server/games/act.ts";
import { publicJson } from "../../../server/games/public_json.ts";
import { viewOf } from "../../../server/games/view.ts";
import { methods, seeOther, wantsJson } from "../../../server/http/context.ts";

/** "No" to playing again. */
export const handler = methods({
  async POST({ req, state, params }) {
    const view = viewOf(await act(state, params.id, [{ type: "leave" }]));
    return wantsJson(req)
      ? Response.json(publicJson(view))
      : seeOther(`/goodbye?rules=${view.terms.rules.id}`);
  },
});
