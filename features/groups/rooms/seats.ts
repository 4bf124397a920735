import { pick, secureRandom } from "@/engine/random.ts";
import { addToList, listedCodes } from "@/features/groups/codes.ts";
import {
  nameKeys,
  releaseName,
  reserveName,
  takenTable,
} from "@/features/groups/names.ts";
import {
  isRunning,
  refuseSecondHunt,
  symmetryOf,
} from "@/features/groups/rooms/hunts.ts";
import {
  activeMembers,
  countedScores,
  findMember,
  findRoom,
  listMembers,
  MAX_PLAYERS,
  type Member,
  memberTable,
  noSuchRoom,
  type Room,
  ROOM_CODES,
  rosterKey,
  roundFleet,
  saveMember,
  scoreIn,
} from "@/features/groups/rooms/store.ts";
import type { CommonFleet } from "@/server/games/attempts.ts";
import { barKey, barSuccessors, findBar } from "@/server/games/bars.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import { randomId } from "@/server/ids.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import type { Work } from "@/server/store/store.ts";
import { tables } from "@/server/store/tables.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

/** Starts every read that joining needs and the code alone gives. */
export function prepareToJoin(
  context: RequestContext,
  code: string,
  chosen?: string,
): void {
  const { player, services } = context;
  services.store.prefetch(
    tables.profile(player),
    barKey(player, removalFrom(code)),
    ...chosen ? nameKeys(code, chosen) : [],
  );
  Promise.allSettled([
    listedCodes(context, ROOM_CODES),
    listMembers(services, code),
  ]);
}

/** Adds the player to a room. If they are in it already, nothing changes. `alsoDo` shares the commit. */
export async function joinRoom(
  context: RequestContext,
  code: string,
  chosen?: string,
  alsoDo?: Work<void>,
): Promise<void> {
  const { services } = context;
  await allowRoom(context, code);
  // A commit can check only a few keys, so each seat is tried in its own
  // commit.
  const tried: number[] = [];
  while (true) {
    const members = await listMembers(services, code);
    const seat = freeSeat([
      ...activeMembers(members).map((it) => it.seat),
      ...tried,
    ]);
    if (await takeSeat(context, code, seat, members, chosen, alsoDo)) return;
    tried.push(seat!);
  }
}

/** Refuses if the player is already in the maximum number of rooms. */
export async function allowRoom(
  context: RequestContext,
  code: string,
): Promise<void> {
  const count = ROOM_CODES.mostListed;
  const others = (await listedCodes(context, ROOM_CODES)).filter((it) =>
    it !== code
  );
  if (others.length >= count) {
    throw new Refusal({ reason: "too_many_games.rooms", count });
  }
}

/**
 * Tries to take a seat; false if somebody was quicker. No `seat` means full.
 */
function takeSeat(
  context: RequestContext,
  code: string,
  seat: number | undefined,
  members: readonly Member[],
  chosen?: string,
  alsoDo?: Work<void>,
): Promise<boolean> {
  const { services, player } = context;
  return transactAs(context, memberTable(code, player), async (transaction) => {
    const [room, before] = await Promise.all([
      findRoom(transaction, code),
      findMember(transaction, code, player),
    ]);
    if (!room) throw noSuchRoom();
    if (before?.isRemoved) throw new Refusal({ reason: "seat_taken.removed" });
    if (before) return true;
    await Promise.all([
      refuseIfBarred(transaction, room, player),
      seat !== undefined && transaction.prefetch(takenTable(code, seat)),
    ]);
    if (room.isFinished) throw new Refusal({ reason: "game_over.room" });
    if (room.isLocked && room.host !== player) {
      throw new Refusal({ reason: "seat_taken.locked" });
    }
    if (seat === undefined) {
      throw new Refusal({ reason: "seat_taken.full", count: MAX_PLAYERS });
    }
    if (await transaction.get(takenTable(code, seat))) return false;
    const name = room.names === "chosen" ? chosen : undefined;
    // The list also has the names that were reserved under an earlier release's rule.
    const others = members.map((it) => it.name);
    if (name) await reserveName(transaction, room, name, others);
    for (const key of [takenTable(code, seat), rosterKey(code)]) {
      transaction.set(key, {}, room.ends - services.now());
    }
    const joined = services.now();
    saveMember(transaction, room, {
      scores: [],
      searched: [],
      player,
      seat,
      name,
      isRemoved: false,
      joined,
      changed: joined,
    });
    addToList(transaction, ROOM_CODES, player, room);
    await alsoDo?.(transaction);
    return true;
  });
}

/**
 * Frees a member's seat. Their name stays reserved, so that nobody else can
 * take it.
 */
export function removeMember(
  transaction: Transaction,
  room: Room,
  member: Member,
): void {
  transaction.delete(takenTable(room.code, member.seat));
  saveMember(transaction, room, {
    ...member,
    isRemoved: true,
    removedIn: room.phase === "playing" ? room.round : undefined,
  });
}

export function deleteMember(
  transaction: Transaction,
  code: string,
  member: Member,
): void {
  if (!member.isRemoved) transaction.delete(takenTable(code, member.seat));
  releaseName(transaction, code, member.name);
  transaction.delete(memberTable(code, member.player));
}

/**
 * Takes a player who is erasing their data out of a room. If they have hunted or
 * been removed, their row stays without their name, so that the host can see it,
 * and they can neither hunt that round again nor undo their removal.
 */
export async function eraseMember(
  transaction: Transaction,
  room: Room,
  player: string,
): Promise<void> {
  const { code, ends: until } = room;
  const member = await findMember(transaction, code, player);
  if (!member) return;
  const { isRemoved, scores, name } = member;
  if (!isRemoved && scores.length === 0) {
    return deleteMember(transaction, code, member);
  }
  releaseName(transaction, code, name);
  transaction.delete(memberTable(code, player));
  const row = randomId();
  saveMember(transaction, room, {
    ...member,
    player: row,
    name: undefined,
    isErased: true,
    scores: scores.map((it) => ({ ...it, game: "" })),
  });
  if (room.phase === "playing" && scoreIn(member, room.round)) {
    await barSuccessors(transaction, player, roundFleet(room), { until });
  }
  if (isRemoved) {
    await barSuccessors(transaction, player, removalFrom(code), { until, row });
  }
}

/** Refuses somebody who was removed, or has hunted in this round, and then erased their data. */
export async function refuseIfBarred(
  reader: Reader,
  room: Room,
  player: string,
): Promise<void> {
  const { row } = await findBar(reader, player, removalFrom(room.code)) ?? {};
  if (row && (await findMember(reader, room.code, row))?.isRemoved) {
    throw new Refusal({ reason: "seat_taken.removed" });
  }
  await refuseSecondHunt(reader, room, player);
}

function removalFrom(code: string): CommonFleet {
  return { kind: "removal", name: code };
}

/**
 * Picks a free seat with one of the least used symmetries. It is random, so
 * that players who join at the same moment rarely pick the same seat.
 */
function freeSeat(taken: readonly number[]): number | undefined {
  const free = Array.from({ length: MAX_PLAYERS }, (_, seat) => seat).filter((
    it,
  ) => !taken.includes(it));
  const bySymmetry = [...Map.groupBy(free, symmetryOf).values()];
  const most = Math.max(...bySymmetry.map(({ length }) => length));
  return pick(
    bySymmetry.filter(({ length }) => length === most).flat(),
    secureRandom,
  );
}

/**
 * Undoes a removal. The points of a round that has ended meanwhile stay as they
 * are.
 */
export async function readmitMember(
  transaction: Transaction,
  room: Room,
  member: Member,
  members: readonly Member[],
): Promise<void> {
  const taken = activeMembers(members).map(({ seat }) => seat);
  const seat = taken.includes(member.seat) ? freeSeat(taken) : member.seat;
  if (
    seat === undefined || await transaction.get(takenTable(room.code, seat))
  ) {
    throw new Refusal({ reason: "seat_taken.full", count: MAX_PLAYERS });
  }
  transaction.set(
    takenTable(room.code, seat),
    {},
    room.ends - transaction.now(),
  );
  saveMember(transaction, room, {
    ...member,
    seat,
    scores: isRunning(room, member.removedIn ?? 0)
      ? member.scores
      : countedScores(member),
    isRemoved: false,
    removedIn: undefined,
    joined: transaction.now(),
  });
}
