import type { GameState } from "../../engine/match/state.ts";
import { DAY, GAME_DAYS, UNPLAYED_DAYS } from "../days.ts";
import type { Visit } from "../services.ts";
import { encode } from "../store/format.ts";
import { GameFormat } from "../store/game_format.ts";
import { keys } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { updateAttempt } from "./attempts.ts";
import { type LoadedGame, noteDecoded, playersIn } from "./load.ts";
import { type Change, updatePointers } from "./pointers.ts";

// With fewer shots, and no second player, a game is barely begun.
const SHOTS_TO_KEEP = 3;

/**
 * Adds a game to a transaction, with all that must change together with it: the
 * keys that lead to it, and whatever the features keep. Only `act` calls this.
 */
export async function saveGame(
  visit: Visit,
  transaction: Transaction,
  before: LoadedGame | null,
  unsaved: LoadedGame,
): Promise<void> {
  const { services } = visit;
  const actor = visit.isAway ? undefined : visit.player;
  const { state, state: { phase } } = unsaved;
  const updated = services.now();
  const hasEnded = phase.is === "over" && before?.state.phase.is !== "over";
  const stored = encode(GameFormat, {
    ...unsaved.stored,
    updated,
    ...hasEnded && { ended: updated },
  });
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
  updatePointers(transaction, change);
  await updateAttempt(visit, transaction, change);
  for (const { onSave, afterCommit } of services.features) {
    if (onSave) await onSave(visit, transaction, change);
    if (afterCommit) transaction.afterCommit(() => afterCommit(visit, change));
  }
}

function writeRecord(
  transaction: Transaction,
  { game, lifetime }: Change,
): void {
  const key = keys.game(game.id);
  const players = playersIn(game.state).length;
  if (players === 0) return transaction.delete(key);
  // With two players, the next move may well come through another process.
  if (players > 1) return void transaction.set(key, game.stored, lifetime);
  noteDecoded(transaction.setAndRemember(key, game.stored, lifetime), game);
}

function lifetimeOf(state: GameState): number {
  const isBarelyBegun = state.phase.is !== "over" &&
    playersIn(state).length < 2 &&
    state.sides[0].facts.shots.length < SHOTS_TO_KEEP;
  return (isBarelyBegun ? UNPLAYED_DAYS : GAME_DAYS) * DAY;
}
