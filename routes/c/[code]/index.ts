import * as v from "valibot";
import { takeChallenge } from "@/features/groups/challenges/attempts.ts";
import { showChallenge } from "@/features/groups/challenges/page.tsx";
import {
  challengeJson,
  viewChallenge,
} from "@/features/groups/challenges/view.ts";
import { pathForCode } from "@/features/groups/codes.ts";
import { afterMove } from "@/handlers/play.ts";
import { orBackTo, respond } from "@/handlers/respond.ts";
import { wantsUpdate } from "@/server/http/accept.ts";
import { methods, seeOther } from "@/server/http/context.ts";
import { readQuery, shortText } from "@/server/http/fields.ts";
import { nameIn } from "@/server/identity/profile.ts";
import { adoptName } from "@/server/player/rename.ts";
import { tables } from "@/server/store/tables.ts";

/** GET shows a challenge and its results. POST starts or resumes an attempt. */
export const handler = methods({
  async GET(ctx) {
    const { state } = ctx;
    state.services.store.prefetch(tables.profile(state.player));
    // A room's link begins with /c too.
    const path = !wantsUpdate(ctx.req) &&
      await pathForCode(state, ctx.params.code);
    if (path && !path.startsWith("/c/")) return seeOther(path);
    const { after } = readQuery(v.object({ after: shortText(20) }), ctx.url);
    const view = await viewChallenge(state, ctx.params.code, after);
    return respond(ctx, {
      json: () => challengeJson(view),
      html: () => showChallenge(ctx, view, after),
    });
  },
  POST: (ctx) =>
    orBackTo(ctx, ctx.url.pathname, async () => {
      const name = nameIn(ctx.state.form);
      const attempt = await takeChallenge(
        ctx.state,
        ctx.params.code,
        name,
        (it) =>
          adoptName(ctx.state, it, ctx.state.isFromPage ? name : undefined),
      );
      return afterMove(ctx, attempt);
    }),
});
