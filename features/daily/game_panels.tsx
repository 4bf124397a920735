import type { JSX } from "preact";
import { isUntouched, type Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Icon, Link, MenuLink } from "@/components/ui/mod.ts";
import { dailyNumber, today } from "@/features/daily/calendar.ts";
import { hasPlayed, shownToken } from "@/features/daily/queries.ts";
import { dailyResult } from "@/features/daily/result.ts";
import {
  DailyQuestion,
  DailyScores,
  rankStatus,
  sinkingStrip,
} from "@/features/daily/result_panels.tsx";
import { boardOf } from "@/features/daily/store.ts";
import { readFigures } from "@/features/record/mod.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import { rulesName } from "@/server/games/rules_fields.ts";
import type { GameView } from "@/server/games/view.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";

/**
 * On a daily board, its date and result. On other games, a link to today's
 * board.
 */
export async function dailyPanels(
  { state, state: { t } }: RouteContext,
  screen: Screen,
): Promise<Panels | undefined> {
  const { view } = screen;
  const board = boardOf(view.terms);
  if (!board) return await linkToToday(state, view);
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
  const streak = result?.isPractice ? 0 : result?.streak;
  return {
    status: result ? rankStatus(t, view, result) : opening || undefined,
    tools: opening && archive("button grow"),
    question: result && <DailyQuestion screen={screen} result={result} />,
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
      sentence: !!streak && t("share.streak", { count: streak }),
      line: result && sinkingStrip(view.you.shots),
      path: board.date === today(state) ? "/daily" : `/daily?number=${number}`,
    },
    pageState: { dependsOnDate: !view.id },
  };
}

/**
 * A link to today's board: on an empty board, and after a game if today's is
 * still unplayed.
 */
async function linkToToday(
  state: RequestState,
  view: GameView,
): Promise<Panels | undefined> {
  const { t } = state;
  const isHome = view.kind === CASUAL && isUntouched(view);
  const isEnding = view.phase.is === "over" &&
    rulesName(view.terms.rules) !== "little";
  if (!isHome && !isEnding) return undefined;
  const [isPlayed, totals] = state.isNew
    ? []
    : await Promise.all([hasPlayed(state, today(state)), readFigures(state)]);
  const about = [
    isPlayed ? t("daily.played") : totals?.streak && t("daily.unplayed"),
    totals?.streak && t("daily.streakOf", { count: totals.streak }),
  ].filter(Boolean).join(" · ");
  const link = (
    <MenuLink
      href="/daily"
      picture={
        <span class="text-accent">
          <Icon name={isPlayed ? "tick" : "day"} />
        </span>
      }
      title={t("archive.today")}
      about={about}
    />
  );
  return isHome
    ? { tools: <div id="today" class="card min-w-0 grow *:py-0">{link}</div> }
    : {
      more: !isPlayed && (
        <Link href="/daily" class="item">
          {t("archive.today")}
          <Icon name="day" />
        </Link>
      ),
    };
}
