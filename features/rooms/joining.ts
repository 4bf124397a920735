import { pick, secureRandom } from "../../engine/random.ts";
import { transactAs } from "../../server/identity/sessions.ts";
import { Refusal } from "../../server/refusal.ts";
import type { Services, Visit } from "../../server/services.ts";
import { Transaction } from "../../server/store/transaction.ts";
import { noSuchRoom } from "./finding.ts";
import { turningOf } from "./hunts.ts";
import { looksGenerated, nameHash } from "./names.ts";
import {
  allowRoom,
  findMember,
  findRoom,
  listMembers,
  MAX_PLAYERS,
  type Member,
  noteEntered,
  present,
  type Room,
  roomKeys,
  saveMember,
} from "./storage.ts";

/** Seats the player under this name or a generated one. One who has a seat keeps it, and their name. */
export async function joinRoom(
  visit: Visit,
  code: string,
  chosen?: string,
): Promise<void> {
  const { services } = visit;
  await allowRoom(visit, code);
  // A commit can check only a few keys, so each seat is tried in one of its own.
  const tried: number[] = [];
  while (true) {
    const seat = freeSeat([
      ...present(await listMembers(services, code)).map((it) => it.seat),
      ...tried,
    ]);
    if (await takeSeat(visit, code, seat, chosen)) return;
    tried.push(seat!);
  }
}

/** False if somebody else has just taken that seat. With none, the room is full. */
function takeSeat(
  visit: Visit,
  code: string,
  seat: number | undefined,
  chosen?: string,
): Promise<boolean> {
  const { services, player } = visit;
  return transactAs(visit, player, async (transaction) => {
    const [room, before] = await Promise.all([
      findRoom(services, transaction, code),
      findMember(transaction, code, player),
    ]);
    if (!room) throw noSuchRoom();
    if (before && !before.isRemoved) return true;
    if (room.isLocked && room.host !== player) {
      throw new Refusal({ reason: "seat_taken.locked" });
    }
    if (seat === undefined) {
      throw new Refusal({ reason: "seat_taken.full", count: MAX_PLAYERS });
    }
    if (await transaction.get(roomKeys.taken(code, seat))) return false;
    const name = room.names === "chosen" ? chosen : undefined;
    if (
      name &&
      (looksGenerated(name) ||
        await transaction.get(roomKeys.taken(code, nameHash(code, name))))
    ) {
      throw new Refusal({ reason: "invalid_field.name_taken" });
    }
    for (const key of keysTakenBy(code, { seat, name })) {
      transaction.set(key, {}, room.ends - services.now());
    }
    const joined = services.now();
    saveMember(services, transaction, room, {
      scores: [],
      searched: [],
      ...before,
      player,
      seat,
      name,
      isRemoved: false,
      joined,
      changed: joined,
    });
    noteEntered(visit, transaction, room);
    return true;
  });
}

/** Frees a member's seat. Their name stays taken, so that they come back under another. */
export function removeMember(
  services: Services,
  transaction: Transaction,
  room: Room,
  member: Member,
): void {
  transaction.delete(roomKeys.taken(room.code, member.seat));
  saveMember(services, transaction, room, {
    ...member,
    name: undefined,
    isRemoved: true,
    barredNames: [
      ...member.barredNames ?? [],
      ...member.name ? [nameHash(room.code, member.name)] : [],
    ],
  });
}

/** Deletes all trace of a member. */
export function forgetMember(
  transaction: Transaction,
  code: string,
  member: Member,
): void {
  for (const key of member.isRemoved ? [] : keysTakenBy(code, member)) {
    transaction.delete(key);
  }
  for (const hash of member.barredNames ?? []) {
    transaction.delete(roomKeys.taken(code, hash));
  }
  transaction.delete(roomKeys.members(code, member.player));
}

function keysTakenBy(
  code: string,
  { seat, name }: Pick<Member, "seat" | "name">,
): Deno.KvKey[] {
  return [
    roomKeys.taken(code, seat),
    ...name ? [roomKeys.taken(code, nameHash(code, name))] : [],
  ];
}

/** A seat whose turning of the fleet is among the least used. It is drawn at random, so that those who join together seldom want the same. */
function freeSeat(taken: readonly number[]): number | undefined {
  const free = Array.from({ length: MAX_PLAYERS }, (_, seat) => seat).filter((
    it,
  ) => !taken.includes(it));
  const byTurning = [...Map.groupBy(free, turningOf).values()];
  const most = Math.max(...byTurning.map(({ length }) => length));
  return pick(
    byTurning.filter(({ length }) => length === most).flat(),
    secureRandom,
  );
}
