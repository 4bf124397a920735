// A member's hunt in one round is a game like any other. Each of its commits
// also writes that member's score.

import { formatCell } from "@/engine/cell.ts";
import { timeOut } from "@/engine/match/clock.ts";
import type { Event } from "@/engine/match/events.ts";
import type { Shot } from "@/engine/shot.ts";
import { cellNumbered } from "@/engine/solver/knowledge.ts";
import {
  SYMMETRIES,
  transformCell,
  transformLayout,
} from "@/engine/symmetries.ts";
import { lookUpCode } from "@/features/groups/codes.ts";
import {
  findMember,
  findRoom,
  type Hunt,
  HUNT_KIND,
  huntOf,
  HuntSource,
  listMembers,
  type Member,
  type Room,
  ROOM_CODES,
  roundFleet,
  saveMember,
  type Score,
  scoreIn,
} from "@/features/groups/rooms/store.ts";
import { readCode } from "@/server/codes.ts";
import { act, actAlways, type FeatureCommand } from "@/server/games/act.ts";
import { findBar } from "@/server/games/bars.ts";
import { type GameKind, STRICT } from "@/server/games/kinds.ts";
import type { SeatedGame } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { soloSetup } from "@/server/games/setup.ts";
import { derivedId } from "@/server/ids.ts";
import { orRefusal, Refusal } from "@/server/refusal.ts";
import {
  backgroundContext,
  type RequestContext,
  withNewIdempotencyKey,
} from "@/server/services.ts";
import { UNREADABLE } from "@/server/store/format.ts";
import { parseFleet, parseRules } from "@/server/store/game_text.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

/**
 * Ends a hunt as if its clock had run out, or shows the fleet of one that was
 * given up.
 */
const CLOSE: FeatureCommand = {
  type: "feature",
  decide(state): Event[] {
    if (state.isSealed) return [{ type: "sealed", side: 0, isSealed: false }];
    return state.phase.is === "over" ? [] : [timeOut(state, 0)];
  },
};

export interface RoomAccess {
  room: Room;
  isHost: boolean;
  member: Member | null;
}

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

/** The rotation or reflection of the fleet for whoever has this seat. */
export function symmetryOf(seat: number): number {
  return seat % SYMMETRIES.length;
}

/** Whether this round is being played. */
export function isRunning(room: Room, round: number): boolean {
  return room.phase === "playing" && room.round === round;
}

/**
 * Looks up a room. If a round is running, this also starts the member's hunt.
 */
export async function enterRoom(
  context: RequestContext,
  typed: string,
): Promise<RoomAccess> {
  const access = await roomAt(context, typed);
  const { room, member } = access;
  if (
    room.phase !== "playing" || !member || member.isRemoved ||
    scoreIn(member, room.round)
  ) return access;
  await beginHunt(context, room, member);
  return {
    ...access,
    member: await findMember(context.services.store, room.code, context.player),
  };
}

/** The address of the player's hunt, while it is unfinished. */
export function huntPath({ room, member }: RoomAccess): string | undefined {
  const score = member && !member.isRemoved
    ? scoreIn(member, room.round)
    : undefined;
  return room.phase === "playing" && score && !score.end
    ? `/games/${score.game}`
    : undefined;
}

async function beginHunt(
  context: RequestContext,
  room: Room,
  { seat }: Member,
): Promise<void> {
  const { code, round, labels } = room;
  const source: Hunt = {
    kind: HUNT_KIND,
    code,
    round,
    turning: symmetryOf(seat),
  };
  const rules = parseRules(room.rules);
  const layout = transformLayout(
    parseFleet(room.fleet),
    rules.size,
    source.turning,
  );
  const id = derivedId(context.player, HUNT_KIND, code, String(round));
  const setup = soloSetup(context.player, rules, source, layout);
  // The round may end at this very moment, and a merge may have brought a bar.
  await orRefusal(
    act(
      withNewIdempotencyKey(context),
      id,
      [],
      async (transaction) => {
        await refuseSecondHunt(transaction, room, context.player);
        return { ...setup, terms: { ...setup.terms, ...labels && { labels } } };
      },
    ),
    ["game_over", "seat_taken", "already_played"],
  );
}

/** Refuses somebody who hunted in the running round, and then erased their data. */
export async function refuseSecondHunt(
  reader: Reader,
  room: Room,
  player: string,
): Promise<void> {
  if (
    room.phase === "playing" && await findBar(reader, player, roundFleet(room))
  ) {
    throw new Refusal({ reason: "already_played.round" });
  }
}

/**
 * Saves a hunt's progress as its member's score, and refuses a shot after the
 * round has ended. If the room has been deleted, the hunt just goes on.
 */
export async function recordProgress(
  transaction: Transaction,
  { before, game, hasEnded }: Change,
): Promise<void> {
  const { terms, sides: [{ seat, facts: { shots } }], phase } = game.state;
  const hunt = huntOf(terms);
  // Starting the game also saves the member's first score.
  const isMove = !before ||
    shots.length !== before.state.sides[0].facts.shots.length;
  if (!hunt || seat.kind !== "player" || !isMove && !hasEnded) return;
  const { code, round, turning: symmetry } = hunt;
  const [room, member] = await Promise.all([
    findRoom(transaction, code),
    findMember(transaction, code, seat.id),
  ]);
  if (!room) return;
  if (!isRunning(room, round)) {
    if (isMove) throw new Refusal({ reason: "game_over.round" });
    return;
  }
  if (member?.isRemoved && isMove) {
    throw new Refusal({ reason: "seat_taken.removed" });
  }
  // After a merge a member can have two hunts. Only the one in the score
  // counts.
  if (!member || (scoreIn(member, round)?.game ?? game.id) !== game.id) return;
  const score: Score = {
    round,
    game: game.id,
    hits: shots.filter(({ result }) => result !== "miss").length,
    shots: shots.length,
    end: phase.is !== "over"
      ? undefined
      : phase.winner === 0
      ? "sunk"
      : "gaveUp",
  };
  saveMember(transaction, room, {
    ...member,
    scores: [...member.scores.filter((it) => it.round !== round), score],
    searched: untransformedCells(shots, terms.rules.size, symmetry),
  });
}

/**
 * Closes a hunt that the end of its round has missed, for example because of a
 * crash.
 */
export async function closeIfRoundIsOver(
  context: RequestContext,
  game: SeatedGame,
): Promise<SeatedGame> {
  const { terms, phase, isSealed } = game.state;
  if (phase.is === "over" && !isSealed) return game;
  const { code, round } = huntOf(terms)!;
  const room = await findRoom(context.services.store, code);
  // If the room has been deleted, an unfinished hunt just goes on.
  const isDue = room ? !isRunning(room, round) : isSealed;
  return isDue ? actAlways(context, game.id, CLOSE) : game;
}

/** Closes the hunts of a round that has ended. */
export async function stopHunts(
  context: RequestContext,
  code: string,
  round: number,
): Promise<void> {
  const members = await listMembers(context.services, code);
  await Promise.all(members.map(async (member) => {
    const score = scoreIn(member, round);
    if (!score || score.end === "sunk" || member.isErased) return;
    const background = backgroundContext(context.services, member.player);
    await orRefusal(act(background, score.game, [CLOSE]), [
      "not_found",
      ...UNREADABLE,
    ]);
  }));
}

/** The numbers of the cells that these shots hit, with the symmetry undone. */
function untransformedCells(
  shots: readonly Shot[],
  size: number,
  symmetry: number,
): number[] {
  const fired = new Set(shots.map(({ cell }) => cell));
  return Array.from({ length: size ** 2 }, (_, cell) => cell)
    .filter((cell) =>
      fired.has(
        formatCell(transformCell(cellNumbered(cell, size), size, symmetry)),
      )
    );
}

/**
 * One member's hunt in a round. It can be cut short, so it is not in the
 * totals.
 */
export const ROOM_HUNT: GameKind = {
  id: HUNT_KIND,
  source: HuntSource,
  policy: { ...STRICT, counts: false, sealsFleet: true },
  onOpen: closeIfRoundIsOver,
  async isStillHunted({ store }, { code, round }: Hunt): Promise<boolean> {
    const room = await findRoom(store, code);
    return room !== null && isRunning(room, round);
  },
  title: (t, { terms }) => t("game.room", huntOf(terms)!),
  fleetName: (hunt: Hunt) => roundFleet(hunt).name,
};
