import { unkeyed, type Visit } from "../services.ts";
import { act } from "./act.ts";
import { attemptId, type CommonFleet } from "./attempts.ts";
import {
  findGame,
  noSuchGame,
  overdue,
  type SeatedGame,
  sideOf,
} from "./load.ts";

/**
 * The game with this id if it is the player's, or else null. Whoever
 * looks first after a clock has run out ends the game.
 */
export async function findOwnGame(
  visit: Visit,
  id: string,
): Promise<SeatedGame | null> {
  const game = await findGame(visit.services, id);
  const side = game ? sideOf(game.state, visit.player) : undefined;
  if (!game || side === undefined) return null;
  const isOverdue = overdue(visit.services, game).length > 0;
  return isOverdue ? act(unkeyed(visit), id, []) : { ...game, side };
}

/** The player's game. */
export async function ownGame(visit: Visit, id: string): Promise<SeatedGame> {
  const game = await findOwnGame(visit, id);
  if (!game) throw noSuchGame(visit);
  return game;
}

/**
 * Notes that the player has a game before them, if its clock waits for that.
 */
export async function arriveAt(
  visit: Visit,
  game: SeatedGame,
): Promise<SeatedGame> {
  return game.state.wait?.heldFor === game.side
    ? await act(unkeyed(visit), game.id, [{ type: "arrive" }])
    : game;
}

/** The player's attempt at a fleet that many hunt, if they have begun one. */
export async function findAttempt(
  visit: Visit,
  fleet: CommonFleet,
): Promise<SeatedGame | null> {
  return visit.isNew ? null : findOwnGame(visit, await attemptId(visit, fleet));
}
