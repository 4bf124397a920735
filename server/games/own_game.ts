import { actAlways } from "@/server/games/act.ts";
import { attemptId, type CommonFleet } from "@/server/games/attempts.ts";
import {
  findGame,
  noSuchGame,
  overdue,
  type SeatedGame,
  sideOf,
} from "@/server/games/load.ts";
import type { RequestContext } from "@/server/services.ts";

/**
 * The player's game with this id, or null. If its clock has run out, this also
 * saves that ending.
 */
export async function findOwnGame(
  context: RequestContext,
  id: string,
): Promise<SeatedGame | null> {
  const game = await findGame(context.services, id);
  const side = game ? sideOf(game.state, context.player) : undefined;
  if (!game || side === undefined) return null;
  const isOverdue = overdue(context.services, game).length > 0;
  return isOverdue ? actAlways(context, id) : { ...game, side };
}

/** The same, but it refuses if there is no such game. */
export async function ownGame(
  context: RequestContext,
  id: string,
): Promise<SeatedGame> {
  const game = await findOwnGame(context, id);
  if (!game) throw noSuchGame(context);
  return game;
}

/**
 * Starts the game's clock, if it was held until this player opened the game.
 */
export async function arriveAt(
  context: RequestContext,
  game: SeatedGame,
): Promise<SeatedGame> {
  return game.state.wait?.heldFor === game.side
    ? await actAlways(context, game.id, { type: "arrive" })
    : game;
}

/**
 * The player's attempt at a shared fleet, such as the daily's, if they have
 * begun one.
 */
export async function findAttempt(
  context: RequestContext,
  fleet: CommonFleet,
): Promise<SeatedGame | null> {
  return context.isNew
    ? null
    : findOwnGame(context, await attemptId(context, fleet));
}
