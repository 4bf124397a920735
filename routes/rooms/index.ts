import * as v from "valibot";
import { RULES } from "@/engine/rules.ts";
import { rememberedRoom } from "@/features/groups/rooms/banner.tsx";
import { openRoom } from "@/features/groups/rooms/rounds.ts";
import { roomPath } from "@/features/groups/rooms/store.ts";
import { RESULT_VIEWS } from "@/features/groups/rooms/view.ts";
import { formUrlIfRefused } from "@/features/play/mod.ts";
import { readRules } from "@/handlers/read_rules.ts";
import { respond } from "@/handlers/respond.ts";
import { methods, seeOther } from "@/server/http/context.ts";
import { choice, readFields, readQuery } from "@/server/http/fields.ts";
import { withFormError } from "@/server/http/form_error.ts";
import { renewSession } from "@/server/identity/cookie.ts";

const LabelsField = v.object({ labels: choice(["xy"]) });

/** POST opens a room. A GET with `view` leads to that view of the room that this browser was last in. */
export const handler = methods({
  GET(ctx) {
    const { view } = readQuery(
      v.object({ view: choice(RESULT_VIEWS) }),
      ctx.url,
    );
    if (!view) return seeOther("/c");
    const code = rememberedRoom(ctx.state);
    const problem = ctx.state.t("teachers.noRoom");
    return seeOther(
      code
        ? roomPath({ code }, `?view=${view}`)
        : withFormError(ctx, "/teachers", { problem, typed: "" }),
    );
  },
  async POST(ctx) {
    const { state } = ctx;
    const formUrl = state.isFromPage && formUrlIfRefused(state);
    if (formUrl) return seeOther(formUrl);
    const room = roomPath({
      code: await openRoom(
        state,
        readRules(state, state.form) ?? RULES.classic,
        readFields(LabelsField, state.form).labels,
      ),
    });
    renewSession(state);
    return respond(ctx, { json: { room }, redirect: room, status: 201 });
  },
});
