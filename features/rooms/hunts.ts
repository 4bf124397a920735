// A member's hunt in one round is a game like any other. Each of its commits
// also writes that member's score.
import * as v from "valibot";
import { formatCell } from "../../engine/cell.ts";
import type { Terms } from "../../engine/match/terms.ts";
import type { Shot } from "../../engine/shot.ts";
import { cellNumbered } from "../../engine/solver/knowledge.ts";
import { turnedCell, turnedLayout, TURNINGS } from "../../engine/turning.ts";
import { act } from "../../server/games/act.ts";
import { type GameKind, STRICT } from "../../server/games/kinds.ts";
import type { Change } from "../../server/games/pointers.ts";
import { soloSetup } from "../../server/games/setup.ts";
import { derivedId } from "../../server/ids.ts";
import { orRefusal, Refusal } from "../../server/refusal.ts";
import { unkeyed, type Visit, visitFor } from "../../server/services.ts";
import { count, UNREADABLE } from "../../server/store/format.ts";
import { parseFleet, parseRules } from "../../server/store/game_text.ts";
import { Transaction } from "../../server/store/transaction.ts";
import { type Entrance, roomAt } from "./finding.ts";
import {
  findMember,
  findRoom,
  listMembers,
  type Member,
  type Room,
  saveMember,
  type Score,
  scoreIn,
} from "./storage.ts";

const HuntSource = v.looseObject({
  kind: v.string(),
  code: v.string(),
  round: count,
  turning: count,
});

type Hunt = v.InferOutput<typeof HuntSource>;

/** A round can end before its hunts do, so they stay out of their players' records. */
export const ROOM_HUNT: GameKind = {
  id: "room",
  source: HuntSource,
  policy: { ...STRICT, counts: false },
  title: (t, { terms }) => t("game.room", huntOf(terms)!),
  fleetName: ({ code, round }: Hunt) => `${code} ${round}`,
};

/** The room and round that a game belongs to, if any. */
export function huntOf({ source }: Terms): Hunt | undefined {
  return source.kind === ROOM_HUNT.id ? source as Hunt : undefined;
}

/** How the fleet is turned for whoever has this seat. */
export function turningOf(seat: number): number {
  return seat % TURNINGS.length;
}

/** Whether this round is being played. */
export function isRunning(room: Room, round: number): boolean {
  return room.phase === "playing" && room.round === round;
}

/** The room that a typed code names. Coming to it begins a member's hunt in a round that is being played. */
export async function enterRoom(
  visit: Visit,
  typed: string,
): Promise<Entrance> {
  const entrance = await roomAt(visit, typed);
  const { room, member } = entrance;
  if (
    room.phase !== "playing" || !member || member.isRemoved ||
    scoreIn(member, room.round)
  ) return entrance;
  await beginHunt(visit, room, member);
  return {
    ...entrance,
    member: await findMember(visit.services.store, room.code, visit.player),
  };
}

/** The address of the visitor's hunt, while they are racing. */
export function huntPath({ room, member }: Entrance): string | undefined {
  const score = member && !member.isRemoved
    ? scoreIn(member, room.round)
    : undefined;
  return room.phase === "playing" && score && !score.end
    ? `/games/${score.game}`
    : undefined;
}

async function beginHunt(
  visit: Visit,
  room: Room,
  { seat }: Member,
): Promise<void> {
  const { code, round } = room;
  const source: Hunt = {
    kind: ROOM_HUNT.id,
    code,
    round,
    turning: turningOf(seat),
  };
  const rules = parseRules(room.rules);
  const layout = turnedLayout(
    parseFleet(room.fleet),
    rules.size,
    source.turning,
  );
  const id = derivedId(visit.player, ROOM_HUNT.id, code, String(round));
  // The round may end at this very moment.
  await orRefusal(
    act(
      unkeyed(visit),
      id,
      [],
      () => soloSetup(visit.player, rules, source, layout),
    ),
    ["game_over"],
  );
}

/** Writes a hunt's progress into its member, and refuses a shot after the round's end. Without its room, it is just a hunt. */
export async function recordProgress(
  { services }: Visit,
  transaction: Transaction,
  { before, game, hasEnded }: Change,
): Promise<void> {
  const { terms, sides: [{ seat, facts: { shots } }], phase } = game.state;
  const hunt = huntOf(terms);
  // Its beginning writes the first score.
  const isMove = !before ||
    shots.length !== before.state.sides[0].facts.shots.length;
  if (!hunt || seat.kind !== "player" || !isMove && !hasEnded) return;
  const { code, round, turning } = hunt;
  const [room, member] = await Promise.all([
    findRoom(services, transaction, code),
    findMember(transaction, code, seat.id),
  ]);
  if (!room) return;
  if (!isRunning(room, round)) {
    if (isMove) throw new Refusal({ reason: "game_over.round" });
    return;
  }
  // Linking two devices can leave a member with a second hunt.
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
  saveMember(services, transaction, room, {
    ...member,
    scores: [...member.scores.filter((it) => it.round !== round), score],
    searched: unturned(shots, terms.rules.size, turning),
  });
}

/** Ends the hunts that a round has left unfinished. */
export async function stopHunts(
  visit: Visit,
  { code, round }: Room,
): Promise<void> {
  const members = await listMembers(visit.services, code);
  await Promise.all(members.map(async (member) => {
    const score = scoreIn(member, round);
    if (!score || score.end) return;
    const absent = visitFor(visit.services, member.player);
    await orRefusal(act(absent, score.game, [{ type: "timeUp" }]), [
      "not_found",
      ...UNREADABLE,
    ]);
  }));
}

/** The numbers of the cells of the room's own board that these shots fell on. */
function unturned(
  shots: readonly Shot[],
  size: number,
  turning: number,
): number[] {
  const fired = new Set(shots.map(({ cell }) => cell));
  return Array.from({ length: size ** 2 }, (_, cell) => cell)
    .filter((cell) =>
      fired.has(formatCell(turnedCell(cellNumbered(cell, size), size, turning)))
    );
}
