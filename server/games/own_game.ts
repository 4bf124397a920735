import { settle } from "../../engine/match/clock.ts";
import { unkeyed, type Visit } from "../services.ts";
import { act } from "./act.ts";
import { findGame, noSuchGame, type SeatedGame, sideOf } from "./load.ts";

/**
 * The game with this id if it is the player's, or else null. There is no timer:
 * whoever looks first after a clock has run out ends the game.
 */
export async function findOwnGame(
  visit: Visit,
  id: string,
): Promise<SeatedGame | null> {
  const game = await findGame(visit.services, id);
  const side = game ? sideOf(game.state, visit.player) : undefined;
  if (!game || side === undefined) return null;
  const isOverdue = settle(game.state, visit.services.now()).length > 0;
  return isOverdue ? act(unkeyed(visit), id, []) : { ...game, side };
}

/** The player's game. */
export async function ownGame(visit: Visit, id: string): Promise<SeatedGame> {
  const game = await findOwnGame(visit, id);
  if (!game) throw noSuchGame(visit);
  return game;
}
