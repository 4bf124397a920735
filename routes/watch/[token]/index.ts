import { showWatched } from "@/features/sharing/watch_page.tsx";
import { watch, watchedJson } from "@/features/sharing/watch.ts";
import { respond } from "@/handlers/respond.ts";
import { methods } from "@/server/http/context.ts";

/** A shared game: live while it goes on, and afterwards as a replay. */
export const handler = methods({
  async GET(ctx) {
    const watched = await watch(ctx.state.services, ctx.params.token);
    return respond(ctx, {
      json: () => watchedJson(watched),
      html: () => showWatched(ctx, watched),
    });
  },
});
