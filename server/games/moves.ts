import { Refusal } from "../refusal.ts";
import type { Services, Visit } from "../services.ts";
import {
  hasBegun,
  isOver,
  type ReplayedGame,
  type SeatedGame,
} from "./replay.ts";
import { changeGame } from "./saved_games.ts";
import { viewOf } from "./view.ts";

/** Fires one shot, and lets the computer reply in the same commit. */
export function shoot(
  visit: Visit,
  id: string,
  target: string,
): Promise<SeatedGame> {
  return changeGame(
    visit,
    id,
    (game) => applyShot(visit.services, game, target),
  );
}

/** Gives up, which ends the game and shows the fleets. */
export function resign(visit: Visit, id: string): Promise<SeatedGame> {
  return changeGame(visit, id, (game) => {
    refuseIfOver(game);
    game.record.resigned = game.side;
  });
}

/** Adds the visitor's shot and any reply to a loaded game. */
export async function applyShot(
  services: Services,
  game: SeatedGame,
  target: string,
): Promise<void> {
  refuseIfOver(game);
  if (!hasBegun(game)) {
    throw new Refusal("not_started", "Both fleets must be ready first.");
  }
  if (game.match.turn !== game.side) {
    throw new Refusal("not_your_turn", "It is not your turn yet.");
  }
  fire(game, target);
  await playComputer(services, game);
}

/** Fires for the computer for as long as the turn is its own. */
export async function playComputer(
  { solver }: Services,
  game: ReplayedGame,
): Promise<void> {
  const level = game.record.duel?.opponent;
  if (!level || level === "friend") return;
  while (game.match.turn === 1 && !isOver(game)) {
    const { rules, shots } = viewOf({ ...game, side: 1 });
    fire(game, await solver.chooseShot(level, rules, shots));
  }
}

/** Refuses any move in a game that has ended. */
export function refuseIfOver(game: ReplayedGame): void {
  if (isOver(game)) throw new Refusal("game_over", "The game is over.");
}

/** Refuses what is offered only once a game has ended. */
export function refuseUnlessOver(game: ReplayedGame, what: string): void {
  if (isOver(game)) return;
  throw new Refusal("game_not_over", `${what} comes after the game has ended.`);
}

function fire({ match, record }: ReplayedGame, target: string): void {
  const side = match.turn;
  const refusal = match.fire(target);
  if (refusal) throw new Refusal(refusal.code, refusal.message);
  record.moves.push(match.shotsBy(side).at(-1)!.cell);
}
