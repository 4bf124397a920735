import { dailyNumber } from "@/features/daily/calendar.ts";
import { discountAttempt } from "@/features/daily/counting.ts";
import { parJob } from "@/features/daily/jobs.ts";
import {
  boardOf,
  BoardSource,
  type DailyBoard,
  parTable,
} from "@/features/daily/store.ts";
import { DAY } from "@/server/days.ts";
import { type GameKind, STRICT } from "@/server/games/kinds.ts";
import { findGame, type LoadedGame } from "@/server/games/load.ts";
import type { GameFacts } from "@/server/games/view.ts";
import { orRefusal, Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { cached } from "@/server/store/cached.ts";

// The last time zone is twelve hours behind UTC.
const OVER_EVERYWHERE_MS = 1.5 * DAY;

/** One fleet a day, for everybody. */
export const DAILY: GameKind = {
  id: "daily",
  source: BoardSource,
  policy: STRICT,
  title(t, { terms }): string {
    const { date } = boardOf(terms)!;
    return t("game.daily", { number: String(dailyNumber(date)), date });
  },
  boardUrl: ({ date, isPractice }: DailyBoard) =>
    isPractice ? `/daily?number=${dailyNumber(date)}` : "/daily",
  fleetName: ({ date }: DailyBoard) => date,
  discount: discountAttempt,
  sealedUntil: ({ date }: DailyBoard) => Date.parse(date) + OVER_EVERYWHERE_MS,
  // Past boards can be played for ever.
  isStillHunted: () => Promise.resolve(true),

  par: async (context, { id }) =>
    dailyPar(context, (await findGame(context.services, id!))!),
};

/** The fields that a daily game adds to its view. */
export function dailyFacts({ date }: DailyBoard): GameFacts {
  return { dailyNumber: dailyNumber(date), daily: date };
}

/**
 * Par for an attempt's fleet, computed once and shared by all its players.
 * Undefined if the workers are too busy.
 */
export async function dailyPar(
  context: RequestContext,
  { state: { terms, sides } }: LoadedGame,
): Promise<number | undefined> {
  const { workers } = context.services;
  // Par belongs to no player, so skip the check of the session.
  const par = await orRefusal(
    cached(
      { ...context, session: undefined },
      parTable(boardOf(terms)!.date),
      async () => ({
        shots: await workers.run(context, parJob, terms.rules, sides[1].layout),
      }),
    ),
    ["busy"],
  );
  return par instanceof Refusal ? undefined : par.shots;
}
