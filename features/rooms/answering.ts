import * as v from "valibot";
import { orBackTo } from "../../handlers/page.ts";
import {
  type Context,
  seeOther,
  wantsJson,
} from "../../server/http/context.ts";
import { wholeNumber } from "../../server/http/fields.ts";
import { hostsEntrance, roomPath } from "./finding.ts";
import { enterRoom, huntPath } from "./hunts.ts";
import { MAX_ROUNDS, type Room } from "./storage.ts";
import { roomJson, type RoomView, viewRoom } from "./view.ts";
import { noteRoom } from "./way_back.tsx";

/** The round that a host's page showed, so that an old page cannot start or end another. */
export const RoundField = v.object({ round: wholeNumber(0, MAX_ROUNDS) });

/** Does a form's work in a room, and answers with the room. A page goes on to `next`, or else to the player's hunt or the room. */
export function actInRoom(
  ctx: Context,
  room: Room,
  work: () => Promise<void>,
  next?: string,
): Promise<Response> {
  return orBackTo(ctx, roomPath(room), async () => {
    await work();
    const entrance = await enterRoom(ctx.state, room.code);
    if (ctx.state.isFromPage) noteRoom(ctx.state, room);
    return wantsJson(ctx.req)
      ? Response.json(roomJson(await viewRoom(ctx.state, entrance)))
      : seeOther(next ?? huntPath(entrance) ?? roomPath(room));
  });
}

/** The room as its host sees it. Nobody else may ask. */
export async function hostsView({ state, params }: Context): Promise<RoomView> {
  return viewRoom(state, await hostsEntrance(state, params.code));
}
