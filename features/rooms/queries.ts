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

/** A room, and how the visitor belongs to it. */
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

/** The room, for its host alone. */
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

/** What the streams of a room's pages follow: the host's doings, and not the players'. */
export function roomTopic(code: string): Topic {
  return {
    key: roomTable(code),
    versionOf: (value) => decodeAt(roomTable(code), value)?.edition.toString(),
  };
}

/** What a page is told of that stream. */
export function liveRoom(
  room: Pick<Room, "code" | "edition">,
): PageState["live"] {
  return { url: roomPath(room, "/events"), version: String(room.edition) };
}
