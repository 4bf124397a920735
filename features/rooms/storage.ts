// A room's record changes only by its host's doing and at a round's end. A shot writes its own player's record, so players never compete for a key.
import * as v from "valibot";
import { DAY } from "../../server/days.ts";
import { Refusal } from "../../server/refusal.ts";
import type { Services, Visit } from "../../server/services.ts";
import {
  count,
  decode,
  defineFormat,
  encode,
  time,
  type ValueOf,
} from "../../server/store/format.ts";
import { FleetText, StoredRules } from "../../server/store/game_format.ts";
import { keyKind } from "../../server/store/key_kind.ts";
import { type Reader, Transaction } from "../../server/store/transaction.ts";

/** How many players a room holds. */
export const MAX_PLAYERS = 200;
/** How many rounds it can have. */
export const MAX_ROUNDS = 20;
/** How long it is kept, from its making. */
export const ROOM_DAYS = 30;
/** How many rooms one player can host or be in at a time. */
const MAX_ROOMS = 100;

// Those whom the host has removed are stored too.
const MOST_MEMBERS_READ = 5 * MAX_PLAYERS;

/** A room's keys all end with it. */
export const roomKeys = {
  room: keyKind("room *", ROOM_DAYS * DAY),
  /** By code and player. */
  members: keyKind("member * *", ROOM_DAYS * DAY),
  /** By code and what is taken: a seat's number, or the hash of a name. */
  taken: keyKind("taken * *", ROOM_DAYS * DAY),
  /** By player and code, for the host and for each member. */
  entered: keyKind("visitor * rooms *", ROOM_DAYS * DAY),
};

/** A series of rounds under one code. */
export const RoomFormat = defineFormat(1, {
  host: v.string(),
  phase: v.picklist(["lobby", "playing", "results"]),
  /** The latest round, from 1; 0 in the lobby. */
  round: count,
  /** That round's, or in the lobby the first's. */
  rules: StoredRules,
  fleet: FleetText,
  isLocked: v.boolean(),
  names: v.picklist(["chosen", "generated"]),
  /** Counts the changes to this record, for the pages that follow it. */
  edition: count,
  /** Of the host's requests; see `server/games/receipts.ts`. */
  receipts: v.string(),
  changed: time,
  ends: time,
});

/** A stored room. It holds a hidden fleet: never send it. */
export type Room = ValueOf<typeof RoomFormat> & { code: string };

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

const MemberFormat = defineFormat(1, {
  /** Below `MAX_PLAYERS`. It numbers their generated name, and turns their fleet. */
  seat: count,
  name: v.optional(v.string()),
  /** They keep their hunt and their scores, in case they come back. */
  isRemoved: v.boolean(),
  /** The hashes of the names that they were removed under, which stay taken. */
  barredNames: v.optional(v.array(v.string())),
  joined: time,
  changed: time,
  scores: v.array(ScoreFields),
  /** Their shots in the latest round that they began, as if the fleet were not turned. */
  searched: v.array(count),
});

/** A player in a room. Their shots point to the hidden fleet: never send it. */
export type Member = ValueOf<typeof MemberFormat> & { player: string };

/** The room with this code, unless there is none or it has expired. */
export async function findRoom(
  { now }: Services,
  reader: Reader,
  code: string,
): Promise<Room | null> {
  const room = decode(RoomFormat, await reader.get(roomKeys.room(code)));
  return room && room.ends > now() ? { ...room, code } : null;
}

/** Stores a room as its next edition. */
export function saveRoom(
  { now }: Services,
  transaction: Transaction,
  { code, ...room }: Room,
): void {
  transaction.set(
    roomKeys.room(code),
    encode(RoomFormat, { ...room, edition: room.edition + 1, changed: now() }),
    room.ends - now(),
  );
}

/** A player's place in a room, even if they have been removed from it. */
export async function findMember(
  reader: Reader,
  code: string,
  player: string,
): Promise<Member | null> {
  const member = decode(
    MemberFormat,
    await reader.get(roomKeys.members(code, player)),
  );
  return member && { ...member, player };
}

/** Stores a member until the room's end. */
export function saveMember(
  { now }: Services,
  transaction: Transaction,
  room: Room,
  { player, ...member }: Member,
): void {
  transaction.set(
    roomKeys.members(room.code, player),
    encode(MemberFormat, { ...member, changed: now() }),
    room.ends - now(),
  );
}

/** Everybody who has joined a room, in that order, the removed included. */
export async function listMembers(
  { store }: Services,
  code: string,
): Promise<Member[]> {
  const entries = await store.list(roomKeys.members(code), MOST_MEMBERS_READ);
  return entries
    .map(({ key, value }) => ({
      ...decode(MemberFormat, value)!,
      player: String(key.at(-1)),
    }))
    .sort((a, b) => a.joined - b.joined);
}

/** Those of them who are in the room now. */
export function present(members: readonly Member[]): Member[] {
  return members.filter(({ isRemoved }) => !isRemoved);
}

/** A member's score in a round, if they have begun it. */
export function scoreIn({ scores }: Member, round: number): Score | undefined {
  return scores.find((it) => it.round === round);
}

/** The codes of the rooms that a player hosts or has joined. Linking devices can double their number. */
export async function enteredCodes(
  { services, player, isNew }: Visit,
): Promise<string[]> {
  const entries = isNew
    ? []
    : await services.store.list(roomKeys.entered(player), 2 * MAX_ROOMS);
  return entries.map(({ key }) => String(key.at(-1)));
}

/** Lists a room among a player's. */
export function noteEntered(
  { services, player }: Visit,
  transaction: Transaction,
  { code, ends }: Room,
): void {
  transaction.set(roomKeys.entered(player, code), {}, ends - services.now());
}

/** Refuses a player who is in as many other rooms as they may be. */
export async function allowRoom(visit: Visit, code: string): Promise<void> {
  const others = (await enteredCodes(visit)).filter((it) => it !== code);
  if (others.length >= MAX_ROOMS) {
    throw new Refusal({ reason: "too_many_games.rooms", count: MAX_ROOMS });
  }
}
