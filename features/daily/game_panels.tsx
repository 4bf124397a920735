import type { JSX } from "preact";
import { isUntouched, type Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Link } from "@/components/ui/mod.ts";
import { dailyNumber, today } from "@/features/daily/calendar.ts";
import { shownToken } from "@/features/daily/queries.ts";
import { dailyResult } from "@/features/daily/result.ts";
import {
  DailyQuestion,
  DailyScores,
  rankStatus,
} from "@/features/daily/result_panels.tsx";
import { boardOf } from "@/features/daily/store.ts";
import type { RouteContext } from "@/server/http/context.ts";

/** On a daily board, its date and its result. */
export async function dailyPanels(
  { state, state: { t } }: RouteContext,
  screen: Screen,
): Promise<Panels | undefined> {
  const { view } = screen;
  const board = boardOf(view.terms);
  if (!board) return undefined;
  const number = String(dailyNumber(board.date));
  const result = await dailyResult(state, view);
  const opening = isUntouched(view) && {
    headline: t("opening.daily", { number }),
    detail: t(
      board.isPractice ? "opening.practice" : "opening.daily.how",
      board,
    ),
  };
  const archive = (classes: string): JSX.Element => (
    <Link href="/daily/archive" class={classes}>{t("archive.link")}</Link>
  );

  return {
    status: result ? rankStatus(t, view, result) : opening || undefined,
    tools: opening && archive("button grow"),
    question: result && (
      <DailyQuestion screen={screen} isPractice={result.isPractice} />
    ),
    more: (
      <>
        {!opening && archive("item")}
        {result && <DailyScores view={view} result={result} />}
      </>
    ),
    query: view.id || board.isPractice
      ? undefined
      : `?shown=${await shownToken(state, board.date)}`,
    share: {
      title: t(result?.isPractice ? "share.practice" : "share.daily", {
        number,
      }),

      path: board.date === today(state) ? "/daily" : `/daily?number=${number}`,
    },
    remark: view.isSealed && t("daily.sealed"),
  };
}
