import type { JSX } from "preact";
import { isUntouched, type Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import {
  Icon,
  Link,
  MenuLink,
  ShareControls,
  useTranslator,
} from "@/components/ui/mod.ts";
import { waitsForAim } from "@/features/coach/mod.ts";
import { readStreak, type Streak } from "@/features/player/mod.ts";
import { shownToken } from "@/features/today/daily.ts";
import {
  DailyQuestion,
  dailyResult,
  DailyScores,
  rankStatus,
} from "@/features/today/daily_result.tsx";
import { boardOf, dailyNumber } from "@/features/today/daily_store.ts";
import {
  type Day,
  DAY_GAMES,
  dayText,
  nextIn,
  readDay,
} from "@/features/today/day.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import { rulesName } from "@/server/games/rules_fields.ts";
import type { RouteContext } from "@/server/http/context.ts";
import { localDate } from "@/server/services.ts";

/** The way to Today from the front page and from any ending, and the ending of today's hunt. */
export async function todayPanels(
  { url, state, state: { t } }: RouteContext,
  { view, origin }: Screen,
): Promise<Panels | undefined> {
  if (view.kind === CASUAL && isUntouched(view) && !view.terms.labels) {
    return { tools: <TodayLink streak={await readStreak(state)} /> };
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
  const day = await readDay(state, waitsForAim(url));
  const text = dayText(t, day, origin);
  return {
    question: <RestOfToday id={view.id!} day={day} text={text} />,
    share: { text },
  };
}

function TodayLink(
  { streak: { days: count, week } }: { streak: Streak },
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
        about={count === 0
          ? t("today.brief")
          : t(isKept ? "daily.streakOf" : "today.keep", { count })}
      />
    </div>
  );
}

/** The streak, the button that shares the day, and the next of its games. */
function RestOfToday(
  { id, day, text }: { id: string; day: Day; text: string },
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
      <ShareControls text={text} classes="button" isAlone />
      <Link href={`/games/${id}/share`} class="button" data-if="no-script">
        {t("share.share")}
      </Link>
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

      path: board.date === localDate(state)
        ? "/daily"
        : `/daily?number=${number}`,
    },
    remark: view.isSealed && t("daily.sealed"),
  };
}
