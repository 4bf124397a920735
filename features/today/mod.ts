import { DAILY, dailyPar } from "@/features/today/daily.ts";
import { barErased, countAttempt } from "@/features/today/daily_counting.ts";
import {
  boardOf,
  boardTable,
  dailyNumber,
  flagTable,
  parTable,
  scoreTable,
} from "@/features/today/daily_store.ts";
import { dailyPanels, todayPanels } from "@/features/today/game_panels.tsx";
import {
  dayLinkData,
  dayLinkTable,
  ownDayLinksTable,
} from "@/features/today/links.ts";
import type { Feature } from "@/server/feature.ts";
import type { GameFacts } from "@/server/games/view.ts";
import { inBackground } from "@/server/refusal.ts";

export { boardOf } from "@/features/today/daily_store.ts";
export { DAILY, playDailyOf } from "@/features/today/daily.ts";

declare module "@/server/games/view.ts" {
  interface GameFacts {
    dailyNumber?: number;
    /** The date of that board. */
    daily?: string;
  }
}

/** The day's hunt, one page for all three of the day's games, and comparing them with friends. */
export const today: Feature = {
  tables: [
    boardTable,
    parTable,
    scoreTable,
    flagTable,
    dayLinkTable,
    ownDayLinksTable,
  ],
  player: dayLinkData,
  kinds: [DAILY],
  facts({ state }): GameFacts | undefined {
    const { date } = boardOf(state.terms) ?? {};
    return date ? { dailyNumber: dailyNumber(date), daily: date } : undefined;
  },
  async onSave(context, transaction, change): Promise<void> {
    if (change.game.kind !== DAILY) return;
    await countAttempt(context, transaction, change);
    await barErased(transaction, change);
    if (change.before) return;
    // Par takes a while, so it is worked out before any ending needs it.
    transaction.afterCommit(() =>
      inBackground(
        dailyPar({ ...context, hasDisconnected: () => false }, change.game),
      )
    );
  },
  gamePage: [todayPanels, dailyPanels],
};
