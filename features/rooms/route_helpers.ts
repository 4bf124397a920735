import * as v from "valibot";
import { rememberRoom } from "@/features/rooms/banner.tsx";
import { enterRoom, huntPath } from "@/features/rooms/hunts.ts";
import { hostedRoom, roomPath } from "@/features/rooms/queries.ts";
import { MAX_ROUNDS, type Room } from "@/features/rooms/store.ts";
import { roomJson, type RoomView, viewRoom } from "@/features/rooms/view.ts";
import { orBackTo, respond } from "@/handlers/respond.ts";
import type { Answer, RouteContext } from "@/server/http/context.ts";
import { wholeNumber } from "@/server/http/fields.ts";

/**
 * The round that a host's page showed, so that an old page cannot start or end
 * another.
 */
export const RoundField = v.object({ round: wholeNumber(0, MAX_ROUNDS) });

/**
 * Runs a form's action in a room. Programs get the room as JSON; browsers are
 * redirected to `next`, or else to the player's hunt or the room.
 */
export function actInRoom(
  ctx: RouteContext,
  room: Room,
  work: () => Promise<void>,
  next?: string,
): Promise<Answer<never>> {
  return orBackTo(ctx, roomPath(room), async () => {
    await work();
    const access = await enterRoom(ctx.state, room.code);
    if (ctx.state.isFromPage) rememberRoom(ctx.state, room);
    return respond(ctx, {
      json: async () => roomJson(await viewRoom(ctx.state, access)),
      redirect: next ?? huntPath(access) ?? roomPath(room),
    });
  });
}

/** The room as its host sees it. Nobody else may ask. */
export async function hostView(
  { state, params }: RouteContext,
): Promise<RoomView> {
  return viewRoom(state, await hostedRoom(state, params.code));
}
