// A room's record changes only when the host acts or a round ends. A shot
// writes only its own member's record, so players never compete for a key.

import * as v from "valibot";
import type { PageState } from "@/browser/update.ts";
import type { DisplayName } from "@/engine/match/project.ts";
import type { Terms } from "@/engine/match/terms.ts";
import type { Joinable } from "@/features/groups/codes.ts";
import { takenTable } from "@/features/groups/names.ts";
import { DAY } from "@/server/days.ts";
import type { CommonFleet } from "@/server/games/attempts.ts";
import { Refusal } from "@/server/refusal.ts";
import type { Services } from "@/server/services.ts";
import { count, defineFormat, time } from "@/server/store/format.ts";
import { FleetText, StoredRules } from "@/server/store/game_format.ts";
import { defineTable, type Key, type ValueOf } from "@/server/store/table.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

/** How many players a room holds. */
export const MAX_PLAYERS = 200;
/** How many rounds it can have. */
export const MAX_ROUNDS = 20;
/** How long a room is kept after it was opened. */
export const ROOM_DAYS = 30;
/** Those three limits, as the parameters of the message that states them. */
export const ROOM_LIMITS = {
  players: MAX_PLAYERS,
  rounds: MAX_ROUNDS,
  days: ROOM_DAYS,
};

/** How many rooms one player can host or be in at a time. */
const MAX_ROOMS = 100;

// Removed members stay stored, so there can be more records than players.
const MOST_MEMBERS_READ = 5 * MAX_PLAYERS;

const LIFETIME = ROOM_DAYS * DAY;

/**
 * A key that is written whenever somebody joins, so that a commit can check
 * that nobody has.
 */
export function rosterKey(code: string): Key<object> {
  return takenTable(code, "roster");
}

/** By player and code: the rooms that a player hosts or has joined. */
export const ownRoomsTable = defineTable("visitor * rooms *", LIFETIME);

/** By code: a room and its latest round. */
export const roomTable = defineTable(
  "room *",
  LIFETIME,
  defineFormat(1, {
    host: v.string(),
    phase: v.picklist(["lobby", "playing", "results"]),
    /** The latest round, from 1; 0 in the lobby. */
    round: count,
    /** The rules of that round; in the lobby, those of the first. */
    rules: StoredRules,
    fleet: FleetText,
    isLocked: v.boolean(),
    names: v.picklist(["chosen", "generated"]),
    /** With `xy`, its pages name squares as (x, y). */
    labels: v.optional(v.literal("xy")),
    /** Whether the host has finished the room, which then has no more rounds. */
    isFinished: v.optional(v.boolean()),
    /**
     * A version that rises with every change, so that open pages can notice it.
     */
    edition: count,
    /** Hashes of the idempotency keys of the host's requests. */
    receipts: v.string(),
    changed: time,
    ends: time,
  }),
);

/** A stored room. It holds a hidden fleet: never send it. */
export type Room = ValueOf<typeof roomTable> & { code: string };

const ScoreFields = v.looseObject({
  round: count,
  game: v.string(),
  hits: count,
  shots: count,
  /** Absent while the hunt goes on, and if the round ended first. */
  end: v.optional(v.picklist(["sunk", "gaveUp"])),
});

/** How far a member got in one round. */
export type Score = v.InferOutput<typeof ScoreFields>;

/** By code and player: somebody who has joined a room. */
export const memberTable = defineTable(
  "member * *",
  LIFETIME,
  defineFormat(1, {
    /**
     * A number below `MAX_PLAYERS`, which picks their generated name and
     * symmetry.
     */
    seat: count,
    name: v.optional(v.string()),
    /**
     * They keep their name and their scores, in case the host lets them back
     * in.
     */
    isRemoved: v.boolean(),
    /**
     * The round that was running when they were removed, in which they count
     * for nothing.
     */
    removedIn: v.optional(count),
    /** Their row stays after they erase their data, under a random id and with no name. */
    isErased: v.optional(v.boolean()),
    joined: time,
    changed: time,
    scores: v.array(ScoreFields),
    /**
     * The cells that they fired at in their latest round, with the symmetry
     * undone.
     */
    searched: v.array(count),
  }),
);

/** A player in a room. Their shots point to the hidden fleet: never send it. */
export type Member = ValueOf<typeof memberTable> & { player: string };

/** The room with this code, unless there is none or it has expired. */
export async function findRoom(
  reader: Reader,
  code: string,
): Promise<Room | null> {
  const room = await reader.get(roomTable(code));
  return room && room.ends > reader.now() ? { ...room, code } : null;
}

/** Stores a room, and raises its version. */
export function saveRoom(
  transaction: Transaction,
  { code, ...room }: Room,
): void {
  transaction.set(
    roomTable(code),
    { ...room, edition: room.edition + 1, changed: transaction.now() },
    room.ends - transaction.now(),
  );
}

/** A player's membership of a room, even if they have been removed from it. */
export async function findMember(
  reader: Reader,
  code: string,
  player: string,
): Promise<Member | null> {
  const member = await reader.get(memberTable(code, player));
  return member && { ...member, player };
}

/** Stores a member until the room's end. */
export function saveMember(
  transaction: Transaction,
  room: Room,
  { player, ...member }: Member,
): void {
  transaction.set(
    memberTable(room.code, player),
    { ...member, changed: transaction.now() },
    room.ends - transaction.now(),
  );
}

/** Everybody who has joined a room, in that order, the removed included. */
export async function listMembers(
  { store }: Services,
  code: string,
): Promise<Member[]> {
  const rows = await store.list(memberTable(code), MOST_MEMBERS_READ);
  return rows.map(({ id, value }) => ({ ...value, player: id })).sort((a, b) =>
    a.joined - b.joined
  );
}

/** The members who have not been removed. */
export function activeMembers(members: readonly Member[]): Member[] {
  return members.filter(({ isRemoved }) => !isRemoved);
}

/** A member's score in a round, if they have begun it. */
export function scoreIn({ scores }: Member, round: number): Score | undefined {
  return scores.find((it) => it.round === round);
}

/** A member's scores, without that of a round from which they were removed. */
export function countedScores({ scores, removedIn }: Member): Score[] {
  return scores.filter(({ round }) => round !== removedIn);
}

export const ROOM_CODES: Joinable<Room> = {
  section: "rooms",
  find: findRoom,
  ownerOf: ({ host }) => host,
  listTable: ownRoomsTable,
  mostListed: MAX_ROOMS,
  notFound: noSuchRoom,
  notOwner: () => new Refusal({ reason: "not_found.host" }),
  takenDown: noSuchRoom,
};

export function roomPath({ code }: { code: string }, action = ""): string {
  return `/rooms/${code}${action}`;
}

export function noSuchRoom(): Refusal {
  return new Refusal({ reason: "not_found.room", days: ROOM_DAYS });
}

/** The stream's address and current version, for a page's state. */
export function liveRoom(
  room: Pick<Room, "code" | "edition">,
): PageState["live"] {
  return { url: roomPath(room, "/events"), version: String(room.edition) };
}

export const HUNT_KIND = "room";

/** What a hunt stores about its room. */
export const HuntSource = v.looseObject({
  kind: v.string(),
  code: v.string(),
  round: count,
  turning: count,
});

/**
 * The room and round that a hunt belongs to. `turning` is the symmetry applied
 * to its fleet.
 */
export type Hunt = v.InferOutput<typeof HuntSource>;

/** The room and round that a game belongs to, if any. */
export function huntOf({ source }: Terms): Hunt | undefined {
  return source.kind === HUNT_KIND ? source as Hunt : undefined;
}

/** A member's name in the room, which depends on the room's setting. */
export function displayNameOf(
  { names }: Room,
  { seat, name, isErased }: Member,
): DisplayName {
  return { alias: seat, name: names === "chosen" ? name : undefined, isErased };
}

/** A round's fleet, of which each player has one attempt. */
export function roundFleet(
  { code, round }: { code: string; round: number },
): CommonFleet {
  return { kind: HUNT_KIND, name: `${code} ${round}` };
}
