import { roomAt, roomTopic } from "@/features/rooms/queries.ts";
import { methods } from "@/server/http/context.ts";

/**
 * Server-sent events that say when the host has acted, or a round has ended.
 */
export const handler = methods({
  async GET({ req, state, params }) {
    const { room } = await roomAt(state, params.code);
    return state.services.live.open([roomTopic(room.code)], state, req);
  },
});
