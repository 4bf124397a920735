import { Match, otherSide, type Side } from "../../engine/match.ts";
import type { Layout } from "../../engine/placement.ts";
import { RULES } from "../../engine/rules.ts";
import { parseFleet } from "../store/fleet_text.ts";
import { decode, GameFormat, type GameRecord } from "../store/formats.ts";
import { damaged } from "../store/failures.ts";

/** A record with what follows from it. It holds both fleets: never send it. */
export interface ReplayedGame {
  readonly id: string;
  readonly record: GameRecord;
  readonly layouts: readonly [Layout, Layout];
  readonly match: Match;
}

/** A game and the side on which a visitor sits. */
export interface SeatedGame extends ReplayedGame {
  readonly side: Side;
}

/** Plays a record's moves through the engine. */
export function replay(id: string, record: GameRecord): ReplayedGame {
  const [first, second] = record.seats;
  const layouts = [parseFleet(first.fleet), parseFleet(second.fleet)] as const;
  const match = new Match(RULES[record.rules], layouts, record.duel);
  for (const move of record.moves) {
    if (match.fire(move)) throw new RangeError("A stored move is not legal");
  }
  return { id, record, layouts, match };
}

/** The game in a stored value, or null. Refuses one that does not replay. */
export function decodeGame(id: string, value: unknown): ReplayedGame | null {
  const record = decode(GameFormat, value);
  try {
    return record && replay(id, record);
  } catch {
    // The engine's own message could name a cell of a fleet.
    throw damaged(`game ${id} does not replay`);
  }
}

/** The side that has won, by sinking the other's fleet or by its resigning. */
export function winnerOf({ record, match }: ReplayedGame): Side | undefined {
  return record.resigned === undefined
    ? match.winner
    : otherSide(record.resigned);
}

/** Whether the game has ended. */
export function isOver(game: ReplayedGame): boolean {
  return winnerOf(game) !== undefined;
}

/** Whether both fleets are in place. */
export function hasBegun({ record }: ReplayedGame): boolean {
  return record.seats[0].ready && record.seats[1].ready;
}

/** The side on which this visitor sits, if on either. */
export function sideOf(
  { record }: ReplayedGame,
  visitor: string,
): Side | undefined {
  return ([0, 1] as const).find((it) => record.seats[it].visitor === visitor);
}
