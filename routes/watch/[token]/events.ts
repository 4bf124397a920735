import { watch, watchTopic } from "@/features/sharing/watch.ts";
import { methods } from "@/server/http/context.ts";

/** Server-sent events that say when there is more to watch. */
export const handler = methods({
  async GET({ req, state, params }) {
    const watched = await watch(state.services, params.token);
    return state.services.live.open(
      [watchTopic(state.services, watched)],
      state,
      req,
    );
  },
});
