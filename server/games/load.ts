import { awaitedSides, settle } from "@/engine/match/clock.ts";
import type { Event } from "@/engine/match/events.ts";
import type { GameState } from "@/engine/match/state.ts";
import { type Side, SIDES, sidesOf } from "@/engine/match/terms.ts";
import { DAY, GAME_DAYS } from "@/server/days.ts";
import { type GameKind, kindOf } from "@/server/games/kinds.ts";
import { isId } from "@/server/ids.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext, Services } from "@/server/services.ts";
import { damaged } from "@/server/store/failures.ts";
import { decode } from "@/server/store/format.ts";
import { GameFormat, type StoredGame } from "@/server/store/game_format.ts";
import { replay } from "@/server/store/game_text.ts";
import { tables } from "@/server/store/tables.ts";
import type { Reader } from "@/server/store/transaction.ts";

/**
 * A stored game with its replayed state. It holds both fleets: never send it.
 */
export interface LoadedGame {
  readonly id: string;
  readonly kind: GameKind;
  readonly stored: StoredGame;
  readonly state: GameState;
}

/** A game and the side on which a player sits. */
export interface SeatedGame extends LoadedGame {
  readonly side: Side;
}

const decoded = new WeakMap<object, LoadedGame>();

/** The game in a stored value, or null. Refuses one that does not replay. */
export function decodeGame(
  services: Services,
  id: string,
  value: unknown,
): LoadedGame | null {
  const known = decoded.get(value as object);
  if (known) return known;
  const stored = decode(GameFormat, value);
  if (!stored) return null;
  const kind = kindOf(services, stored.terms.source);
  try {
    return cacheDecoded(value, {
      id,
      kind,
      stored,
      state: replay(stored, kind.policy),
    });
  } catch {
    // Do not log the engine's own error, which could name a cell of a fleet.
    throw damaged(`game ${id} does not replay`);
  }
}

/**
 * Remembers the game for a stored value, which the store's commit cache hands
 * out again. That saves replaying the game for each shot.
 */
export function cacheDecoded(value: unknown, game: LoadedGame): LoadedGame {
  decoded.set(value as object, game);
  return game;
}

/** The game with this id, or null if there is none or it has expired. */
export async function findGame(
  services: Services,
  id: string,
  reader: Reader = services.store,
): Promise<LoadedGame | null> {
  if (!isId(id)) return null;
  const game = decodeGame(services, id, await reader.get(tables.game(id)));
  // KV goes on returning an expired key for a while.
  return game && game.stored.updated + GAME_DAYS * DAY > services.now()
    ? game
    : null;
}

/** The refusal for a game that is missing or that belongs to somebody else. */
export function noSuchGame({ isNew, wasSignedOut }: RequestContext): Refusal {
  if (wasSignedOut) return new Refusal({ reason: "not_found.signedOut" });
  return new Refusal(
    isNew
      ? { reason: "not_found.no_cookie" }
      : { reason: "not_found.game", days: GAME_DAYS },
  );
}

/** The player's side. If they have both sides, it is the one to move. */
export function sideOf(state: GameState, player: string): Side | undefined {
  const own = sidesOf(state.sides, player);
  if (own.length < 2) return own[0];
  return state.phase.is === "over"
    ? state.phase.winner ?? 0
    : awaitedSides(state)[0];
}

export function playersIn(
  { sides }: GameState,
): { side: Side; player: string }[] {
  return SIDES.flatMap((side) => {
    const { seat } = sides[side];
    return seat.kind === "player" ? [{ side, player: seat.id }] : [];
  });
}

/** The events that are due because the game's clock has run out. */
export function overdue(
  { now, startedAt }: Services,
  { state }: LoadedGame,
): Event[] {
  return settle(state, now(), startedAt);
}
