import type { PageState } from "../../browser/update.ts";
import { readCode } from "../../server/codes.ts";
import type { Topic } from "../../server/http/live.ts";
import { Refusal } from "../../server/refusal.ts";
import type { Visit } from "../../server/services.ts";
import { decode } from "../../server/store/format.ts";
import {
  findMember,
  findRoom,
  type Member,
  type Room,
  ROOM_DAYS,
  RoomFormat,
  roomKeys,
} from "./storage.ts";

/** A room, and how the visitor belongs to it. */
export interface Entrance {
  room: Room;
  isHost: boolean;
  member: Member | null;
}

/** The room that a typed code names. Wrong guesses are limited, but one who is inside is never shut out for a classmate's. */
export async function roomAt(
  { services, player, address }: Visit,
  typed: string,
): Promise<Entrance> {
  const { store, limits } = services;
  const code = readCode(typed);
  const [room, member] = code
    ? await Promise.all([
      findRoom(services, store, code),
      findMember(store, code, player),
    ])
    : [null, null];
  const isHost = room?.host === player;
  if (!isHost && !member) limits.allowGuess(address);
  if (room) return { room, isHost, member };
  if (!member) limits.countWrongGuess(address);
  throw noSuchRoom();
}

/** The room, for its host alone. */
export async function hostsEntrance(
  visit: Visit,
  typed: string,
): Promise<Entrance> {
  const entrance = await roomAt(visit, typed);
  if (!entrance.isHost) throw new Refusal({ reason: "not_found.host" });
  return entrance;
}

/** Where a typed code leads if it is a room's. It may be a challenge's, so a wrong one is not counted. */
export async function roomPathFor(
  visit: Visit,
  typed: string,
): Promise<string | undefined> {
  const { services } = visit;
  const code = readCode(typed);
  const room = code && await findRoom(services, services.store, code);
  return room ? roomPath((await roomAt(visit, code)).room) : undefined;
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
    key: roomKeys.room(code),
    stampOf: (value) => decode(RoomFormat, value)?.edition.toString(),
  };
}

/** What a page is told of that stream. */
export function liveRoom(
  room: Pick<Room, "code" | "edition">,
): PageState["live"] {
  return { url: roomPath(room, "/events"), stamp: String(room.edition) };
}
