import { RULES } from "../../engine/rules.ts";
import { formToMend } from "../../features/new_game/fill_form.ts";
import { roomPath } from "../../features/rooms/finding.ts";
import { openRoom } from "../../features/rooms/hosting.ts";
import { readRules } from "../../handlers/read_rules.ts";
import { methods, seeOther, wantsJson } from "../../server/http/context.ts";
import { renewSession } from "../../server/identity/cookie.ts";

/** Opens a room. */
export const handler = methods({
  GET: () => seeOther("/c"),
  async POST({ req, state }) {
    const mend = state.isFromPage && formToMend(state);
    if (mend) return seeOther(mend);
    const room = roomPath({
      code: await openRoom(
        state,
        readRules(state, state.form) ?? RULES.classic,
      ),
    });
    renewSession(state);
    return wantsJson(req)
      ? Response.json({ room }, { status: 201 })
      : seeOther(room);
  },
});
