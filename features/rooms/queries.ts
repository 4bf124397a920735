import type { PageState } from "@/browser/update.ts";
import {
  findMember,
  findRoom,
  type Member,
  ownRoomsTable,
  type Room,
  ROOM_DAYS,
  roomTable,
} from "@/features/rooms/store.ts";
import { readCode } from "@/server/codes.ts";
import type { Topic } from "@/server/http/live.ts";
import { type Joinable, lookUpCode } from "@/server/join_codes.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { decodeAt } from "@/server/store/table.ts";

/** A room, and the player's role in it. */
export interface RoomAccess {
  room: Room;
  isHost: boolean;
  member: Member | null;
}

/** How a room is found by its join code. */
export const ROOM_CODES: Joinable<Room> = {
  find: findRoom,
  path: (code) => roomPath({ code }),
  isMember: async ({ services, player }, code) =>
    await services.store.get(ownRoomsTable(player, code)) !== null,
  notFound: noSuchRoom,
  takenDown: noSuchRoom,
};

/** The room that a typed code names, and the player's part in it. */
export async function roomAt(
  context: RequestContext,
  typed: string,
): Promise<RoomAccess> {
  const { services: { store }, player } = context;
  const [room, member] = await Promise.all([
    lookUpCode(context, ROOM_CODES, typed),
    findMember(store, readCode(typed) ?? "", player),
  ]);
  return { room, isHost: room.host === player, member };
}

/** The same, but it refuses everybody except the room's host. */
export async function hostedRoom(
  context: RequestContext,
  typed: string,
): Promise<RoomAccess> {
  const access = await roomAt(context, typed);
  if (!access.isHost) throw new Refusal({ reason: "not_found.host" });
  return access;
}

/** The address of a room, or of one of its actions. */
export function roomPath({ code }: { code: string }, action = ""): string {
  return `/rooms/${code}${action}`;
}

/** The refusal for a room that is not there. */
export function noSuchRoom(): Refusal {
  return new Refusal({ reason: "not_found.room", days: ROOM_DAYS });
}

/**
 * The topic for a room's pages. It reports the host's actions and a round's
 * end, but not players' shots.
 */
export function roomTopic(code: string): Topic {
  return {
    key: roomTable(code),
    versionOf: (value) => decodeAt(roomTable(code), value)?.edition.toString(),
  };
}

/** The stream's address and current version, for a page's state. */
export function liveRoom(
  room: Pick<Room, "code" | "edition">,
): PageState["live"] {
  return { url: roomPath(room, "/events"), version: String(room.edition) };
}
