import { actInRoom } from "../../../features/rooms/answering.ts";
import { roomAt } from "../../../features/rooms/finding.ts";
import { enterRoom } from "../../../features/rooms/hunts.ts";
import { joinRoom } from "../../../features/rooms/joining.ts";
import { showRoom } from "../../../features/rooms/show_room.tsx";
import { roomJson, viewRoom } from "../../../features/rooms/view.ts";
import { methods, wantsJson } from "../../../server/http/context.ts";
import { renewSession } from "../../../server/identity/cookie.ts";
import { nameIn } from "../../../server/identity/profile.ts";

/** A room, as its host, a player or a newcomer sees it; and joining it. */
export const handler = methods({
  async GET(ctx) {
    const entrance = await enterRoom(ctx.state, ctx.params.code);
    return wantsJson(ctx.req)
      ? Response.json(roomJson(await viewRoom(ctx.state, entrance)))
      : showRoom(ctx, entrance);
  },
  async POST(ctx) {
    const { state } = ctx;
    const { room } = await roomAt(state, ctx.params.code);
    renewSession(state);
    return actInRoom(
      ctx,
      room,
      () => joinRoom(state, room.code, nameIn(state.form)),
    );
  },
});
