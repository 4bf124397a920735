import { RULES } from "@/engine/rules.ts";
import { formUrlIfRefused } from "@/features/new_game/mod.ts";
import { openRoom } from "@/features/rooms/commands.ts";
import { roomPath } from "@/features/rooms/queries.ts";
import { readRules } from "@/handlers/read_rules.ts";
import { respond } from "@/handlers/respond.ts";
import { methods, seeOther } from "@/server/http/context.ts";
import { renewSession } from "@/server/identity/cookie.ts";

/** Opens a room. */
export const handler = methods({
  GET: () => seeOther("/c"),
  async POST(ctx) {
    const { state } = ctx;
    const formUrl = state.isFromPage && formUrlIfRefused(state);
    if (formUrl) return seeOther(formUrl);
    const room = roomPath({
      code: await openRoom(
        state,
        readRules(state, state.form) ?? RULES.classic,
      ),
    });
    renewSession(state);
    return respond(ctx, { json: { room }, redirect: room, status: 201 });
  },
});
