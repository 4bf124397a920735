import { cellNamed } from "../../engine/cell.ts";
import type { View } from "../../engine/match/project.ts";
import { placementBetween } from "../../engine/placement.ts";
import type { Odds } from "../../engine/solver/odds.ts";
import { type Review, reviewShots } from "../../engine/solver/review.ts";
import { DAY } from "../days.ts";
import { Refusal } from "../refusal.ts";
import type { Services, Visit } from "../services.ts";
import { cached } from "../store/cached.ts";
import { AnalysisFormat } from "../store/formats.ts";
import { keys } from "../store/keys.ts";
import { ownGame } from "./load.ts";
import { type GameView, viewOf } from "./view.ts";

const KEEP_ANALYSIS = 7 * DAY;

/** A finished game with the review of the player's own shots. */
export interface ReviewedGame {
  view: GameView;
  review: Review & { expertShots: number };
}

/** Reviews a finished game. It is solved once, and then read from the store. */
export async function reviewGame(
  visit: Visit,
  id: string,
): Promise<ReviewedGame> {
  const { services } = visit;
  const view = viewOf(await ownGame(visit, id));
  const { phase, terms: { rules }, you: { shots } } = view;
  if (phase.is !== "over") {
    throw new Refusal({ reason: "game_not_over.review" });
  }
  const { positions, expertShots } = await cached(
    services.store,
    { key: keys.review(visit.player, id), expireIn: KEEP_ANALYSIS },
    AnalysisFormat,
    async () => ({
      expertShots: await expertOn(services, view),
      positions: await services.solver.analyse(rules, shots),
    }),
  );
  return {
    view,
    review: { ...reviewShots(rules, shots, positions), expertShots },
  };
}

/** The heat map as it stood before shot number `shot`, counted from 1. */
export function oddsBefore(
  { solver }: Services,
  { terms, you }: View,
  shot: number,
): Promise<Odds> {
  return solver.pastOdds(terms.rules, you.shots.slice(0, shot - 1));
}

/** Expert's shots on a finished game's fleet; on a daily, the same for all. */
export function expertOn(
  { solver }: Services,
  { id, terms: { rules, source }, them }: GameView,
): Promise<number> {
  const layout = them.fleet.map(({ cells = [] }) =>
    placementBetween(
      cellNamed(cells[0], rules.size),
      cellNamed(cells.at(-1)!, rules.size),
    )
  );
  return solver.playExpert(
    rules,
    layout,
    source.kind === "daily" ? source.date : id!,
  );
}
