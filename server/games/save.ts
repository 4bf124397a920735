import type { GameState } from "@/engine/match/state.ts";
import { DAY, GAME_DAYS, UNPLAYED_DAYS } from "@/server/days.ts";
import { updateAttempt } from "@/server/games/attempts.ts";
import {
  cacheDecoded,
  type LoadedGame,
  playersIn,
} from "@/server/games/load.ts";
import { type Change, updatePointers } from "@/server/games/pointers.ts";
import type { RequestContext } from "@/server/services.ts";
import { GameFormat } from "@/server/store/game_format.ts";
import { tables } from "@/server/store/tables.ts";
import type { Transaction } from "@/server/store/transaction.ts";

// With fewer shots and no second player, a game is kept for only a week.
const SHOTS_TO_KEEP = 3;

/**
 * Adds a game to a transaction, together with its pointers and whatever the
 * features store about it. Only `act` calls this. Returns the game as it is stored.
 */
export async function saveGame(
  context: RequestContext,
  transaction: Transaction,
  before: LoadedGame | null,
  unsaved: LoadedGame,
): Promise<LoadedGame> {
  const { services } = context;
  const actor = context.isBackground ? undefined : context.player;
  const { state, state: { phase } } = unsaved;
  const updated = services.now();
  const hasEnded = phase.is === "over" && before?.state.phase.is !== "over";
  const stored = {
    ...unsaved.stored,
    version: GameFormat.version,
    updated,
    ...hasEnded && { ended: updated },
  };
  const game = { ...unsaved, stored };
  const lifetime = lifetimeOf(state);
  const isKeptLonger = before !== null && lifetime !== lifetimeOf(before.state);
  const change: Change = {
    actor,
    before,
    game,
    lifetime,
    hasEnded,
    isKeptLonger,
  };

  writeRecord(transaction, change);
  await updatePointers(transaction, change);
  await updateAttempt(context, transaction, change);
  for (const it of services.features) {
    await it.onSave?.(context, transaction, change);
  }
  return game;
}

function writeRecord(
  transaction: Transaction,
  { game, lifetime }: Change,
): void {
  const key = tables.game(game.id);
  const players = playersIn(game.state).length;
  if (players === 0) return transaction.delete(key);
  const written = transaction.set(key, game.stored, lifetime);
  // With two players, the next move may well come through another process.
  if (players > 1) return;
  transaction.cacheAfterCommit(key);
  cacheDecoded(written, game);
}

/** How long a game in this state is kept after its latest change. */
export function lifetimeOf(state: GameState): number {
  const isBarelyBegun = state.phase.is !== "over" &&
    playersIn(state).length < 2 &&
    state.sides[0].facts.shots.length < SHOTS_TO_KEEP;
  return (isBarelyBegun ? UNPLAYED_DAYS : GAME_DAYS) * DAY;
}
