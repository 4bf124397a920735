import type { JSX } from "preact";
import { isUntouched } from "../../components/game/game_screen.ts";
import type { Panels } from "../../components/game/panels.ts";
import { Link } from "../../components/ui/link.tsx";
import type { Feature } from "../../server/feature.ts";
import type { GameFacts } from "../../server/games/view.ts";
import { inBackground } from "../../server/refusal.ts";
import { shownToken } from "./board.ts";
import { dailyNumber } from "./calendar.ts";
import { countAttempt } from "./counting.ts";
import { DAILY, dailyFacts, dailyPar } from "./kind.ts";
import { passMarksOn } from "./marks.ts";
import { dailyResult } from "./result.ts";
import { boardOf, dailyKeys } from "./storage.ts";
import {
  DailyLead,
  DailyScores,
  rankStatus,
  sinkingStrip,
} from "./summary.tsx";
import { invitationToToday } from "./today.tsx";

declare module "../../server/games/view.ts" {
  interface GameFacts {
    dailyNumber?: number;
    /** Its date. */
    daily?: string;
  }
}

/** The daily board. */
export const dailies: Feature = {
  keys: Object.values(dailyKeys),
  kinds: [DAILY],
  facts({ state }): GameFacts | undefined {
    const board = boardOf(state.terms);
    return board && dailyFacts(board);
  },
  onSave: countAttempt,
  afterCommit(visit, { before, game }): void {
    // Par takes a while, so it is worked out before any ending needs it.
    if (!before && game.kind === DAILY) {
      inBackground(dailyPar({ ...visit, hasHungUp: () => false }, game));
    }
  },
  player: {
    // Attempts are games, and the streak is in the totals.
    export: null,
    merge: (visit, heir) => passMarksOn(visit, [heir.player], false),
    erase: (visit, successors) => passMarksOn(visit, successors, true),
  },
  async gamePage({ state, state: { t } }, screen): Promise<Panels | undefined> {
    const { view } = screen;
    const board = boardOf(view.terms);
    if (!board) return await invitationToToday(state, view);
    const number = String(dailyNumber(board.date));
    const result = await dailyResult(state, view);
    const opening = {
      headline: t("opening.daily", { number }),
      detail: t(
        board.isPractice ? "opening.practice" : "opening.daily.how",
        board,
      ),
    };
    const archive = (look: string): JSX.Element => (
      <Link href="/daily/archive" class={look}>{t("archive.link")}</Link>
    );
    return {
      status: result
        ? rankStatus(t, view, result)
        : isUntouched(view)
        ? opening
        : undefined,
      tools: isUntouched(view) && archive("button grow"),
      endingLead: result && <DailyLead screen={screen} result={result} />,
      more: (
        <>
          {!isUntouched(view) && archive("item")}
          {result && <DailyScores view={view} result={result} />}
        </>
      ),
      shareLine: result && sinkingStrip(view.you.shots),
      query: view.id || board.isPractice
        ? undefined
        : `?shown=${await shownToken(state, board.date)}`,
      shareTitle: t(result?.isPractice ? "share.practice" : "share.daily", {
        number,
      }),
      shareSentence: !result?.isPractice && !!result?.streak &&
        t("share.streak", { count: result.streak }),
      sharePath: DAILY.boardUrl!(board),
      pageState: { dependsOnDate: !view.id },
    };
  },
};
