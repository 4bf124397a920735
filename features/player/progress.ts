// Whether a player is getting better, and what they most need to learn.

import { LESSON_KINDS, type LessonKind } from "@/engine/coach/faults.ts";
import { maxBy } from "@/engine/solver/max_by.ts";
import type { NotedReview, Totals } from "@/features/player/totals_store.ts";
import {
  readTotals,
  RECENT_GAMES,
  updateTotals,
} from "@/features/player/totals.ts";
import type { LoadedGame } from "@/server/games/load.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
import { Transaction } from "@/server/store/transaction.ts";

const FEWEST_FOR_TREND = 4;

export type GameAim = NotedReview & { aim: number };

/** What the record says of a player's recent games. */
export interface Progress {
  /** The latest games that have an aim, oldest first. */
  aims: GameAim[];
  /** The latest wins without hints, under the rules with the most wins. */
  trend?: { rules: string; shots: number[] };
  /** The lesson that those games have most often had. */
  commonest?: LessonKind;
}

/** The player's progress; empty if their totals cannot be opened. */
export async function readProgress(
  { services, player }: RequestContext,
): Promise<Progress> {
  const totals = await ifReadable(readTotals(services.store, player));
  if (!totals) return { aims: [] };
  const lines = totals.solo.flatMap((
    { rules, assisted, cleared, recent = [] },
  ) =>
    assisted || recent.length < FEWEST_FOR_TREND
      ? []
      : [{ rules, cleared, shots: recent }]
  );
  const commonest = maxBy(
    LESSON_KINDS.map((kind) => ({
      kind,
      games: (totals.lessons ?? []).filter(({ kinds }) => kinds.includes(kind))
        .length,
    })),
    ({ games }) => games,
  );
  return {
    aims: (totals.lessons ?? []).filter((it): it is GameAim =>
      it.aim !== undefined
    ),
    trend: lines.length > 0
      ? maxBy(lines, ({ cleared }) => cleared)
      : undefined,
    commonest: commonest.games > 0 ? commonest.kind : undefined,
  };
}

/** Notes the aim and the lessons of a finished game, or that they are still to come. */
export async function noteReview(
  transaction: Transaction,
  player: string,
  { id: game, stored: { ended, updated } }: LoadedGame,
  review: Pick<NotedReview, "kinds" | "aim" | "scale" | "isUnjudged">,
): Promise<void> {
  await updateTotals(transaction, player, (totals) => {
    addReviews(totals, [{ game, at: ended ?? updated, ...review }]);
  });
}

/** Adds to the latest games' reviews. Of two for one game, one that has been judged stands. */
export function addReviews(totals: Totals, more: NotedReview[]): void {
  const byGame = Map.groupBy(
    [...totals.lessons ?? [], ...more],
    ({ game }) => game,
  );
  totals.lessons = [...byGame.values()]
    .map((reviews) => reviews.findLast((it) => !it.isUnjudged) ?? reviews[0])
    .sort((a, b) => (a.at ?? 0) - (b.at ?? 0)).slice(-RECENT_GAMES);
}
