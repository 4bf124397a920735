// The keys whose value is a game's id: its links, and its places in lists.

import { project } from "../../engine/match/project.ts";
import {
  facesPerson,
  hasTurn,
  rematchStanding,
} from "../../engine/match/standing.ts";
import type { GameState } from "../../engine/match/state.ts";
import type { Side } from "../../engine/match/terms.ts";
import { DAY, dayNumber } from "../days.ts";
import { keys } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { CASUAL } from "./kinds.ts";
import { type LoadedGame, playersIn } from "./load.ts";
import { rulesName } from "./rules_fields.ts";

/** One commit's change to a game. */
export interface Change {
  /** The player whose request it is, if it is anybody's. */
  actor?: string;
  before: LoadedGame | null;
  game: LoadedGame;
  lifetime: number;
  hasEnded: boolean;
  isKeptLonger: boolean;
}

/**
 * Sets and deletes the pointers that `keysOf` gives a game. They are renewed
 * once a day, and so last a day more.
 */
export function keepPointers(
  transaction: Transaction,
  change: Change,
  keysOf: (game: LoadedGame) => Deno.KvKey[],
): void {
  const had = change.before ? keysOf(change.before) : [];
  const has = keysOf(change.game);
  const isIn = (list: Deno.KvKey[], key: Deno.KvKey): boolean =>
    list.some((it) => it.every((part, at) => part === key[at]));
  for (const key of had) if (!isIn(has, key)) transaction.delete(key);
  for (const key of has) {
    if (isRenewalDue(change) || !isIn(had, key)) {
      point(transaction, key, change);
    }
  }
}

/** Keeps the core's own pointers in step with a game. */
export function updatePointers(transaction: Transaction, change: Change): void {
  const { before, game: { id, kind, state, state: { terms, phase } } } = change;
  keepPointers(transaction, change, lastingPointers);
  for (const { side, player } of playersIn(state)) {
    if (terms.turns === "solo") {
      const isFrontPage = kind === CASUAL &&
        phase.is !== "over";
      const key = keys.resumed(player, rulesName(terms.rules));
      if (
        isFrontPage &&
        (isRenewalDue(change) || !transaction.hasJustSet(key, id))
      ) point(transaction, key, change);
    } else if (facesPerson(project(state, side))) {
      const key = keys.waiting(player, id);
      const isActor = player === change.actor;
      // A result that the other player has not seen yet goes on waiting.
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
  key: Deno.KvKey,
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

function lastingPointers({ id, stored, state }: LoadedGame): Deno.KvKey[] {
  const lists = state.phase.is === "over"
    ? [keys.games]
    : [keys.games, keys.open];
  const places = playersIn(state).flatMap(({ player }) =>
    lists.map((list) => list(player, stored.created, id))
  );
  return stored.invitation && places.length > 0
    ? [...places, keys.invitation(stored.invitation)]
    : places;
}

/** Whether the game needs this side's fleet, shot or answer to a rematch. */
function isAwaited(state: GameState, side: Side): boolean {
  const view = project(state, side);
  if (view.them.seat.kind !== "player") return false;
  if (view.phase.is === "placing") return !view.you.ready;
  return hasTurn(view) || rematchStanding(view) === "asked";
}
