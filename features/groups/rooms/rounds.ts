// What the host of a room can do.

import { randomLayout } from "@/engine/placement.ts";
import { secureRandom } from "@/engine/random.ts";
import type { Rules } from "@/engine/rules.ts";
import { countOne } from "@/features/admin/mod.ts";
import { addToList, claimCode } from "@/features/groups/codes.ts";
import { stopHunts } from "@/features/groups/rooms/hunts.ts";
import {
  allowRoom,
  readmitMember,
  removeMember,
} from "@/features/groups/rooms/seats.ts";
import { haveAllFinished } from "@/features/groups/rooms/standings.ts";
import {
  findMember,
  findRoom,
  listMembers,
  MAX_ROUNDS,
  type Member,
  noSuchRoom,
  type Room,
  ROOM_CODES,
  ROOM_DAYS,
  roomTable,
  rosterKey,
  saveRoom,
} from "@/features/groups/rooms/store.ts";
import { DAY } from "@/server/days.ts";
import { NEW_RECORDS } from "@/server/http/rate_limits.ts";
import {
  hashIdempotencyKey,
  hasKeyHash,
  withKeyHash,
} from "@/server/idempotency.ts";
import { derivedId } from "@/server/ids.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import {
  formatFleet,
  formatRules,
  parseRules,
} from "@/server/store/game_text.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

/**
 * What the host can change besides the round. Whatever is absent stays as it
 * is.
 */
export interface Management {
  isLocked?: boolean;
  names?: Room["names"];
  /** The `id` of a player to remove. */
  remove?: string;
  /** The `id` of a removed player to let back in. */
  readmit?: string;
}

/**
 * Opens a room, and returns its code. A repeated request gets the same room.
 */
export function openRoom(
  context: RequestContext,
  rules: Rules,
  labels?: "xy",
): Promise<string> {
  const { player, services, address } = context;
  return claimCode(context, ROOM_CODES, {
    seed: `room ${player} ${context.idempotencyKey}`,
    isOwn: (existing) => existing.host === player,
    async create(transaction, code): Promise<void> {
      await allowRoom(context, code);
      services.limits.count(NEW_RECORDS, address);
      const room: Room = {
        code,
        host: player,
        phase: "lobby",
        round: 0,
        rules: formatRules(rules),
        fleet: [],
        isLocked: false,
        names: "chosen",
        labels,
        edition: 0,
        receipts: "",
        changed: services.now(),
        ends: services.now() + ROOM_DAYS * DAY,
      };
      saveRoom(transaction, room);
      addToList(transaction, ROOM_CODES, player, room);
      countOne(transaction, "rooms");
    },
  });
}

/**
 * Starts the next round with a new fleet, under these rules or the previous
 * ones. `seen` is the round that the host's page showed.
 */
export function startRound(
  context: RequestContext,
  code: string,
  seen?: number,
  rules?: Rules,
): Promise<void> {
  return changeRoom(context, code, (room, transaction) => {
    requireRound(room, seen);
    if (room.phase === "playing") {
      throw new Refusal({ reason: "game_not_over.round" });
    }
    if (room.isFinished) throw new Refusal({ reason: "game_over.room" });
    if (room.round >= MAX_ROUNDS) {
      throw new Refusal({ reason: "too_many_games.rounds", count: MAX_ROUNDS });
    }
    countOne(transaction, "rounds");
    const next = rules ?? parseRules(room.rules);
    return {
      phase: "playing",
      round: room.round + 1,
      rules: formatRules(next),
      fleet: formatFleet(randomLayout(next, secureRandom)),
    };
  });
}

/**
 * Ends the round. Every shot's commit checks the room, so scores are then
 * final.
 */
export async function endRound(
  context: RequestContext,
  code: string,
  seen?: number,
): Promise<void> {
  let ended: number | undefined;
  await changeRoom(context, code, (room) => {
    requireRound(room, seen);
    if (room.phase === "lobby") {
      throw new Refusal({ reason: "not_started.round" });
    }
    ended = room.round;
    return room.phase === "playing" ? { phase: "results" } : undefined;
  });
  if (ended) await stopHunts(context, code, ended);
}

/** Finishes the room, which reveals who has won it overall. */
export function finishRoom(
  context: RequestContext,
  code: string,
  seen?: number,
): Promise<void> {
  return changeRoom(context, code, (room) => {
    requireRound(room, seen);
    if (room.phase === "lobby") {
      throw new Refusal({ reason: "not_started.round" });
    }
    if (room.phase === "playing") {
      throw new Refusal({ reason: "game_not_over.round" });
    }
    return room.isFinished ? undefined : { isFinished: true };
  });
}

/**
 * Ends the round if every member has finished. No
 * timer calls this: the last shot and any view of the room do.
 */
export async function endRoundIfDone(
  context: RequestContext,
  code: string,
): Promise<void> {
  const { services, services: { store } } = context;
  const roomIfDone = async (reader: Reader): Promise<Room | undefined> => {
    const room = await findRoom(reader, code);
    return room && haveAllFinished(room, await listMembers(services, code))
      ? room
      : undefined;
  };
  // Usually somebody is still hunting, which can be seen without the room's
  // lock.
  if (!await roomIfDone(store)) return;
  const ended = await store.transact(roomTable(code), async (transaction) => {
    // With this read, the commit fails if somebody joins meanwhile.
    await transaction.get(rosterKey(code));
    const room = await roomIfDone(transaction);
    if (room) saveRoom(transaction, { ...room, phase: "results" });
    return room;
  });
  if (ended) await stopHunts(context, code, ended.round);
}

/** Changes who may be in a room, and under what names. */
export function manageRoom(
  context: RequestContext,
  code: string,
  { isLocked, names, remove, readmit }: Management,
): Promise<void> {
  const { services } = context;
  return changeRoom(context, code, async (room, transaction) => {
    const members = remove || readmit ? await listMembers(services, code) : [];
    const listed = members.find((it) =>
      memberId(code, it) === (it.isRemoved ? readmit : remove)
    );
    const member = listed && await findMember(transaction, code, listed.player);
    if (member?.isRemoved) {
      await readmitMember(transaction, room, member, members);
    } else if (member) removeMember(transaction, room, member);
    return { isLocked: isLocked ?? room.isLocked, names: names ?? room.names };
  });
}

/**
 * A member's id in the host's forms. It changes if they are let back in, so
 * that an old page cannot remove them again.
 */
export function memberId(code: string, { player, joined }: Member): string {
  return derivedId(code, player, String(joined));
}

/** Stores a change to a room, once for each request's key. */
function changeRoom(
  { services, player, idempotencyKey }: RequestContext,
  code: string,
  change: (
    room: Room,
    transaction: Transaction,
  ) => Partial<Room> | undefined | Promise<Partial<Room>>,
): Promise<void> {
  const keyHash = hashIdempotencyKey(player, idempotencyKey);
  return services.store.transact(roomTable(code), async (transaction) => {
    const room = await findRoom(transaction, code);
    if (!room) throw noSuchRoom();
    if (hasKeyHash(room.receipts, keyHash)) return;
    const changes = await change(room, transaction);
    if (changes) {
      saveRoom(transaction, {
        ...room,
        ...changes,
        receipts: withKeyHash(room.receipts, keyHash),
      });
    }
  });
}

function requireRound({ round }: Room, seen = round): void {
  if (seen !== round) throw new Refusal({ reason: "game_changed.round" });
}
