import type { JSX } from "preact";
import { verdictOf } from "@/components/game/ending_text.ts";
import {
  isUntouched,
  type Screen,
  type ScreenProps,
} from "@/components/game/game_screen.ts";
import { type Panels, panelValues } from "@/components/game/panels.ts";
import { Icon, Link, MenuLink, useTranslator } from "@/components/ui/mod.ts";
import { hasWon } from "@/engine/match/standing.ts";
import { waitsForAim } from "@/features/coach/mod.ts";
import { readStreak, type Streak } from "@/features/player/mod.ts";
import { readCircle } from "@/features/today/circle.ts";
import { whoHasPlayed } from "@/features/today/circle_tables.tsx";
import { shownToken } from "@/features/today/daily.ts";
import {
  DailyQuestion,
  dailyResult,
  DailyScores,
  readScores,
} from "@/features/today/daily_result.tsx";
import { boardOf, dailyNumber } from "@/features/today/daily_store.ts";
import {
  type Day,
  DAY_GAMES,
  dayText,
  nextIn,
  readDay,
} from "@/features/today/day.ts";
import { Company } from "@/features/today/today_page.tsx";
import { dayNumber } from "@/server/days.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import { rulesName } from "@/server/games/rules_fields.ts";
import type { RouteContext } from "@/server/http/context.ts";
import { localDate } from "@/server/services.ts";

/** The way to Today from the front page and from any ending, and the ending of today's hunt. */
export async function todayPanels(
  { url, state, state: { t } }: RouteContext,
  screen: Screen,
): Promise<Panels | undefined> {
  const { view, origin, isUpdate } = screen;
  if (view.kind === CASUAL && isUntouched(view) && !view.terms.labels) {
    const [streak, circle] = await Promise.all([
      readStreak(state),
      readCircle(state, dayNumber(localDate(state))),
    ]);
    return {
      tools: (
        <TodayLink streak={streak} played={circle && whoHasPlayed(t, circle)} />
      ),
    };
  }
  if (view.phase.is !== "over" || rulesName(view.terms.rules) === "little") {
    return undefined;
  }
  const board = boardOf(view.terms);
  if (!board) {
    return {
      more: (
        <Link href="/today" class="item">
          {t("today.title")} <Icon name="day" />
        </Link>
      ),
    };
  }
  if (board.isPractice || board.date !== localDate(state)) return undefined;
  const [day, scores] = await Promise.all([
    readDay(state, !isUpdate || waitsForAim(url)),
    readScores(state.services, board.date),
  ]);
  // A second attempt, which linking devices can leave, is only practice.
  if (day.hunt.game !== view.id) return undefined;
  const rank = day.circle?.today.find(({ isOwn }) => isOwn)?.rank;
  const hasRivals = day.circle?.today.some((it) => it.rank && !it.isOwn);
  return {
    status: rank && hasRivals
      ? {
        headline: verdictOf(t, view)[0],
        detail: rank === 1 ? t("day.best") : t("day.place", { rank }),
        tone: "won",
      }
      : undefined,
    question: (
      <div class="grid grid-cols-1 gap-2">
        <RestOfToday screen={screen} day={day} />
        <Company day={day} scores={scores} />
      </div>
    ),
    share: { text: dayText(t, day, origin) },
  };
}

function TodayLink(
  { streak: { days: count, week }, played }: {
    streak: Streak;
    played?: string;
  },
): JSX.Element {
  const t = useTranslator();
  const isKept = week.at(-1);
  return (
    <div
      id="today"
      class="card min-w-0 grow *:py-0 [&_small]:truncate max-[379px]:[&_a>.icon]:hidden"
    >
      <MenuLink
        href="/today"
        picture={
          <span class="text-accent">
            <Icon name={isKept ? "tick" : "day"} />
          </span>
        }
        title={t("today.title")}
        about={played ?? (count === 0
          ? t("today.brief")
          : t(isKept ? "daily.streakOf" : "today.keep", { count }))}
      />
    </div>
  );
}

/** The streak, the button that shares the day, and the next of its games. */
function RestOfToday(
  { screen, day }: ScreenProps & { day: Day },
): JSX.Element {
  const t = useTranslator();
  const next = nextIn(day);
  const { days: count } = day.streak;
  return (
    <div class="flex flex-wrap items-center justify-end gap-2">
      <p class="grow text-lg font-bold">
        {count > 0 && (
          <span role="img" aria-label={t("daily.streakOf", { count })}>
            🔥 {count}
          </span>
        )}
      </p>
      {panelValues(screen, "shareButton")}
      <Link href={next ? DAY_GAMES[next] : "/today"} class="button primary">
        {t(next ? `today.${next}` : "today.title")}
        <Icon name="next" />
      </Link>
    </div>
  );
}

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
    status: opening || undefined,
    tools: opening && archive("button grow"),
    question: result && (
      <div class="grid grid-cols-1 gap-2">
        <DailyQuestion screen={screen} isPractice={result.isPractice} />
        <DailyScores
          scores={result.scores}
          own={hasWon(view) && !result.isPractice
            ? view.you.shots.length
            : undefined}
        />
      </div>
    ),
    more: !opening && archive("item"),
    query: view.id || board.isPractice
      ? undefined
      : `?shown=${await shownToken(state, board.date)}`,
    share: {
      title: t(result?.isPractice ? "share.practice" : "share.daily", {
        number,
      }),

      path: board.date === localDate(state)
        ? "/daily"
        : `/daily?number=${number}`,
    },
    remark: view.isSealed && t("daily.sealed"),
  };
}
