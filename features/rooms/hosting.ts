// What the host of a room can do.
import { randomLayout } from "../../engine/placement.ts";
import { secureRandom } from "../../engine/random.ts";
import type { Rules } from "../../engine/rules.ts";
import { drawCode } from "../../server/codes.ts";
import { DAY } from "../../server/days.ts";
import {
  hasReceipt,
  receiptFor,
  withReceipt,
} from "../../server/games/receipts.ts";
import { transactAs } from "../../server/identity/sessions.ts";
import { derivedId } from "../../server/ids.ts";
import { dropKeys } from "../../server/player/clearing.ts";
import { orRefusal, Refusal } from "../../server/refusal.ts";
import { type Services, unkeyed, type Visit } from "../../server/services.ts";
import {
  formatFleet,
  formatRules,
  parseRules,
} from "../../server/store/game_text.ts";
import { Transaction } from "../../server/store/transaction.ts";
import { findChallenge } from "../challenges/entries.ts";
import { countOne } from "../owner/counts.ts";
import { noSuchRoom } from "./finding.ts";
import { stopHunts } from "./hunts.ts";
import { removeMember } from "./joining.ts";
import {
  allowRoom,
  findMember,
  findRoom,
  listMembers,
  MAX_ROUNDS,
  type Member,
  noteEntered,
  present,
  type Room,
  ROOM_DAYS,
  roomKeys,
  saveRoom,
  scoreIn,
} from "./storage.ts";

/** What the host can change besides the round. Whatever is absent stays as it is. */
export interface Management {
  isLocked?: boolean;
  names?: Room["names"];
  /** The `id` of a player to remove. */
  remove?: string;
}

/** Opens a room, and gives its code. Codes are drawn from the request's key, so a repeat finds the same one. */
export async function openRoom(visit: Visit, rules: Rules): Promise<string> {
  const { player, services, address } = visit;
  const random = await services.secret.randomFor(`room ${player} ${visit.key}`);
  while (true) {
    const code = drawCode(random);
    await allowRoom(visit, code);
    const isOwn = await transactAs(visit, code, async (transaction) => {
      const existing = await findRoom(services, transaction, code);
      if (existing) return existing.host === player;
      if (await findChallenge(services, transaction, code)) return false;
      services.limits.countNewRecord(address);
      const room: Room = {
        code,
        host: player,
        phase: "lobby",
        round: 0,
        rules: formatRules(rules),
        fleet: [],
        isLocked: false,
        names: "chosen",
        edition: 0,
        receipts: "",
        changed: services.now(),
        ends: services.now() + ROOM_DAYS * DAY,
      };
      saveRoom(services, transaction, room);
      noteEntered(visit, transaction, room);
      countOne(services, transaction, "rooms");
      return true;
    });
    if (isOwn) return code;
  }
}

/** Hides a new fleet, under these rules or the last. `seen` is the round that the host's page showed. */
export function startRound(
  visit: Visit,
  code: string,
  rules?: Rules,
  seen?: number,
): Promise<void> {
  return changeRoom(visit, code, (room, transaction) => {
    requireRound(room, seen);
    if (room.phase === "playing") {
      throw new Refusal({ reason: "game_not_over.round" });
    }
    if (room.round >= MAX_ROUNDS) {
      throw new Refusal({ reason: "too_many_games.rounds", count: MAX_ROUNDS });
    }
    countOne(visit.services, transaction, "rounds");
    const next = rules ?? parseRules(room.rules);
    return {
      phase: "playing",
      round: room.round + 1,
      rules: formatRules(next),
      fleet: formatFleet(randomLayout(next, secureRandom)),
    };
  });
}

/** Ends the round. From that commit on no score can change, as every shot checks the room. */
export async function endRound(
  visit: Visit,
  code: string,
  seen?: number,
): Promise<void> {
  await changeRoom(visit, code, (room) => {
    requireRound(room, seen);
    if (room.phase === "lobby") {
      throw new Refusal({ reason: "not_started.round" });
    }
    return room.phase === "playing" ? { phase: "results" } : undefined;
  });
  // A repeat does this too, in case the first was cut short.
  const room = await findRoom(visit.services, visit.services.store, code);
  if (room?.phase === "results") await stopHunts(visit, room);
}

/** Ends the round if none of these members is left hunting, and says whether it is over. There is no timer: any look at the room does this. */
export async function endIfAllFinished(
  visit: Visit,
  room: Room,
  members: readonly Member[],
): Promise<boolean> {
  const scores = present(members).map((it) => scoreIn(it, room.round));
  const isDue = room.phase === "playing" && scores.length > 0 &&
    scores.every((it) => it?.end);
  if (isDue) {
    await orRefusal(endRound(unkeyed(visit), room.code, room.round), [
      "game_changed",
    ]);
  }
  return isDue;
}

/** Changes who may be in a room, and under what names. */
export function manageRoom(
  visit: Visit,
  code: string,
  { isLocked, names, remove }: Management,
): Promise<void> {
  const { services } = visit;
  return changeRoom(visit, code, async (room, transaction) => {
    const listed = remove
      ? present(await listMembers(services, code)).find((it) =>
        memberId(code, it) === remove
      )
      : undefined;
    const member = listed && await findMember(transaction, code, listed.player);
    if (member) removeMember(services, transaction, room, member);
    return { isLocked: isLocked ?? room.isLocked, names: names ?? room.names };
  });
}

/** What names a member to the host. It changes if they come back, so that an old page cannot remove them again. */
export function memberId(code: string, { player, joined }: Member): string {
  return derivedId(code, player, String(joined));
}

/** Deletes a room with all its members. Their hunts stay theirs. */
export async function deleteRoom(
  services: Services,
  { code, host }: Pick<Room, "code" | "host">,
): Promise<void> {
  const { store } = services;
  // The room goes first, so that nobody can join after.
  await store.transact(code, (it) => it.delete(roomKeys.room(code)));
  await dropKeys(
    { services },
    roomKeys.members(code),
    ({ key }) =>
      store.transact(
        code,
        (it) => it.delete(roomKeys.entered(key.at(-1)!, code)),
      ),
  );
  await dropKeys({ services }, roomKeys.taken(code));
  await store.transact(code, (it) => it.delete(roomKeys.entered(host, code)));
}

/** Stores a change to a room, once for each request's key. */
function changeRoom(
  { services, player, key }: Visit,
  code: string,
  change: (
    room: Room,
    transaction: Transaction,
  ) => Partial<Room> | undefined | Promise<Partial<Room>>,
): Promise<void> {
  const receipt = receiptFor(player, key);
  return services.store.transact(code, async (transaction) => {
    const room = await findRoom(services, transaction, code);
    if (!room) throw noSuchRoom();
    if (hasReceipt(room.receipts, receipt)) return;
    const changes = await change(room, transaction);
    if (changes) {
      saveRoom(services, transaction, {
        ...room,
        ...changes,
        receipts: withReceipt(room.receipts, receipt),
      });
    }
  });
}

function requireRound({ round }: Room, seen = round): void {
  if (seen !== round) throw new Refusal({ reason: "game_changed.round" });
}
