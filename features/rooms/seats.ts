import { pick, secureRandom } from "@/engine/random.ts";
import { isRunning, symmetryOf } from "@/features/rooms/hunts.ts";
import { looksGenerated, nameHash } from "@/features/rooms/names.ts";
import { noSuchRoom } from "@/features/rooms/queries.ts";
import {
  activeMembers,
  addToOwnRooms,
  allowRoom,
  countedScores,
  findMember,
  findRoom,
  listMembers,
  MAX_PLAYERS,
  type Member,
  memberTable,
  type Room,
  rosterKey,
  saveMember,
  takenTable,
} from "@/features/rooms/store.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import type { Key } from "@/server/store/table.ts";
import type { Transaction } from "@/server/store/transaction.ts";

/** Adds the player to a room. If they are in it already, nothing changes. */
export async function joinRoom(
  context: RequestContext,
  code: string,
  chosen?: string,
): Promise<void> {
  const { services } = context;
  await allowRoom(context, code);
  // A commit can check only a few keys, so each seat is tried in its own
  // commit.
  const tried: number[] = [];
  while (true) {
    const seat = freeSeat([
      ...activeMembers(await listMembers(services, code)).map((it) => it.seat),
      ...tried,
    ]);
    if (await takeSeat(context, code, seat, chosen)) return;
    tried.push(seat!);
  }
}

/**
 * Tries to take a seat; false if somebody was quicker. No `seat` means full.
 */
function takeSeat(
  context: RequestContext,
  code: string,
  seat: number | undefined,
  chosen?: string,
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
    if (room.isFinished) throw new Refusal({ reason: "game_over.room" });
    if (room.isLocked && room.host !== player) {
      throw new Refusal({ reason: "seat_taken.locked" });
    }
    if (seat === undefined) {
      throw new Refusal({ reason: "seat_taken.full", count: MAX_PLAYERS });
    }
    if (await transaction.get(takenTable(code, seat))) return false;
    const name = room.names === "chosen" ? chosen : undefined;
    if (
      name &&
      (looksGenerated(name) ||
        await transaction.get(takenTable(code, nameHash(code, name))))
    ) {
      throw new Refusal({ reason: "invalid_field.name_taken" });
    }
    for (const key of [...keysTakenBy(code, { seat, name }), rosterKey(code)]) {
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
    addToOwnRooms(context, transaction, room);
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
    barredNames: [
      ...member.barredNames ?? [],
      ...member.name ? [nameHash(room.code, member.name)] : [],
    ],
  });
}

/** Deletes all trace of a member. */
export function deleteMember(
  transaction: Transaction,
  code: string,
  member: Member,
): void {
  for (const key of member.isRemoved ? [] : keysTakenBy(code, member)) {
    transaction.delete(key);
  }
  for (const hash of member.barredNames ?? []) {
    transaction.delete(takenTable(code, hash));
  }
  transaction.delete(memberTable(code, member.player));
}

function keysTakenBy(
  code: string,
  { seat, name }: Pick<Member, "seat" | "name">,
): Key<object>[] {
  return [
    takenTable(code, seat),
    ...name ? [takenTable(code, nameHash(code, name))] : [],
  ];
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
