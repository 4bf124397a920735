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
import { waitsForAim } from "@/features/aim/mod.ts";
import { boardOf, today } from "@/features/daily/mod.ts";
import { readStreak, type Streak } from "@/features/record/mod.ts";
import { dayText } from "@/features/today/day_text.ts";
import {
  type Day,
  DAY_GAMES,
  nextIn,
  readDay,
} from "@/features/today/queries.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import { rulesName } from "@/server/games/rules_fields.ts";
import type { RouteContext } from "@/server/http/context.ts";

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
  if (board.isPractice || board.date !== today(state)) return undefined;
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
    <div id="today" class="card min-w-0 grow *:py-0">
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
