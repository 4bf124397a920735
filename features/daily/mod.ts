import { barErased, countAttempt } from "@/features/daily/counting.ts";
import { dailyPanels } from "@/features/daily/game_panels.tsx";
import { DAILY, dailyFacts, dailyPar } from "@/features/daily/kind.ts";
import {
  boardOf,
  boardTable,
  flagTable,
  parTable,
  scoreTable,
} from "@/features/daily/store.ts";
import type { Feature } from "@/server/feature.ts";
import type { GameFacts } from "@/server/games/view.ts";
import { inBackground } from "@/server/refusal.ts";

export { today } from "@/features/daily/calendar.ts";
export { playDailyOf } from "@/features/daily/commands.ts";
export { DAILY } from "@/features/daily/kind.ts";
export { hasPlayed } from "@/features/daily/queries.ts";
export { boardOf, dailyFleet } from "@/features/daily/store.ts";

declare module "@/server/games/view.ts" {
  interface GameFacts {
    dailyNumber?: number;
    /** The date of that board. */
    daily?: string;
  }
}

/** The daily board. */
export const dailies: Feature = {
  tables: [boardTable, parTable, scoreTable, flagTable],
  kinds: [DAILY],
  facts({ state }): GameFacts | undefined {
    const board = boardOf(state.terms);
    return board && dailyFacts(board);
  },
  async onSave(context, transaction, change): Promise<void> {
    await countAttempt(context, transaction, change);
    await barErased(transaction, change);
  },
  afterCommit(context, { before, game }): void {
    // Par takes a while, so it is worked out before any ending needs it.
    if (!before && game.kind === DAILY) {
      inBackground(
        dailyPar({ ...context, hasDisconnected: () => false }, game),
      );
    }
  },
  gamePage: dailyPanels,
};
