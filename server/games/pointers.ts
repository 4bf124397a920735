// Pointers are keys whose value is a game's id, such as links and list entries.

import { project } from "@/engine/match/project.ts";
import {
  facesPerson,
  hasTurn,
  rematchStanding,
} from "@/engine/match/standing.ts";
import type { GameState } from "@/engine/match/state.ts";
import type { Side } from "@/engine/match/terms.ts";
import { isHunt } from "@/engine/match/turns.ts";
import { DAY, dayNumber } from "@/server/days.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import { type LoadedGame, playersIn, sideOf } from "@/server/games/load.ts";
import { rulesName } from "@/server/games/rules_fields.ts";
import type { Key } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";
import type { Transaction } from "@/server/store/transaction.ts";

export interface Change {
  /** The player who made the request; undefined for background work. */
  actor?: string;
  before: LoadedGame | null;
  game: LoadedGame;
  lifetime: number;
  hasEnded: boolean;
  isKeptLonger: boolean;
}

/**
 * Sets and deletes a game's pointers to match `keysOf`. They are renewed only
 * once a day, so they are kept a day longer than the game.
 */
export function keepPointers(
  transaction: Transaction,
  change: Change,
  keysOf: (game: LoadedGame) => Key<string>[],
): void {
  const had = change.before ? keysOf(change.before) : [];
  const has = keysOf(change.game);
  const isIn = (list: Key[], key: Key): boolean =>
    list.some(({ name }) => name === key.name);
  for (const key of had) if (!isIn(has, key)) transaction.delete(key);
  for (const key of has) {
    if (isRenewalDue(change) || !isIn(had, key)) {
      point(transaction, key, change);
    }
  }
}

/** Keeps the core's own pointers in step with a game. */
export async function updatePointers(
  transaction: Transaction,
  change: Change,
): Promise<void> {
  const { before, game: { id, kind, state, state: { terms, phase } } } = change;
  keepPointers(transaction, change, lastingPointers);
  for (const { side, player } of playersIn(state)) {
    if (isHunt(terms) || state.sides[1].seat.kind === "computer") {
      const isMerged = before && sideOf(before.state, player) === undefined;
      if (kind !== CASUAL || phase.is === "over" || isMerged) continue;
      // A teacher's board with axes must not take over the front page.
      if (terms.labels) continue;
      const key = tables.resumed(
        player,
        isHunt(terms) ? rulesName(terms.rules) : COMPUTER_DUEL,
      );
      if (isRenewalDue(change) || await transaction.get(key) !== id) {
        point(transaction, key, change);
      }
      transaction.cacheAfterCommit(key);
    } else if (facesPerson(project(state, side))) {
      const key = tables.waiting(player, id);
      const isActor = player === change.actor;
      // A result stays in the opponent's waiting list until they have seen it.
      const isUnseenResult = before?.state.phase.is === "over" && !isActor &&
        !isAwaited(before.state, side);
      if (isAwaited(state, side) || change.hasEnded && !isActor) {
        point(transaction, key, change);
      } else if (!isUnseenResult) transaction.delete(key);
    }
  }
}

function point(
  transaction: Transaction,
  key: Key<string>,
  { game, lifetime }: Change,
): void {
  transaction.set(key, game.id, lifetime + DAY);
}

function isRenewalDue(
  { before, game, isKeptLonger, hasEnded }: Change,
): boolean {
  return !before || isKeptLonger || hasEnded ||
    dayNumber(before.stored.updated) !== dayNumber(game.stored.updated);
}

function lastingPointers({ id, stored, state }: LoadedGame): Key<string>[] {
  const lists = state.phase.is === "over"
    ? [tables.games]
    : [tables.games, tables.open];
  const listed = playersIn(state).flatMap(({ player }) =>
    lists.map((list) => list(player, stored.created, id))
  );
  return stored.invitation && listed.length > 0
    ? [...listed, tables.invitation(stored.invitation)]
    : listed;
}

/** Whether the game needs this side's fleet, shot or answer to a rematch. */
function isAwaited(state: GameState, side: Side): boolean {
  const view = project(state, side);
  if (view.them.seat.kind !== "player") return false;
  if (view.phase.is === "placing") return !view.you.ready;
  return hasTurn(view) || rematchStanding(view) === "asked";
}

/** The name under which a player's latest duel with the computer is resumed. */
export const COMPUTER_DUEL = "computer";
