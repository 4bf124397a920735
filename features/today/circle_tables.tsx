import type { ComponentChildren, JSX } from "preact";
import { minutesAndSeconds } from "@/browser/minutes_and_seconds.ts";
import { AnimalFace } from "@/components/faces.tsx";
import { Icon, useTranslator } from "@/components/ui/mod.ts";
import { aimFigure } from "@/features/coach/mod.ts";
import type { Circle, DayRow, WeekRow } from "@/features/today/circle.ts";
import { formatName } from "@/messages/player_names.ts";
import type { Translator } from "@/messages/translator.ts";

const MOST_NAMED = 2;

/** Such as "Otter and Seal have played", if any friend has. */
export function whoHasPlayed(
  t: Translator,
  { today }: Circle,
): string | undefined {
  const all = today.filter(({ isOwn, result }) => result && !isOwn).map((it) =>
    nameOf(t, it)
  );
  if (all.length === 0) return undefined;
  const names = all.length > MOST_NAMED + 1
    ? [
      ...all.slice(0, MOST_NAMED),
      t("day.others", { count: all.length - MOST_NAMED }),
    ]
    : all;
  return t("day.played", { names: t.list(names), count: all.length });
}

/** The circle's day. Until the player has finished a game, it says only who has played. */
export function FriendsToday({ circle }: { circle: Circle }): JSX.Element {
  const t = useTranslator();
  if (!circle.hasFinished) {
    const words = whoHasPlayed(t, circle);
    return (
      <p id="friends-today" class="card p-3 text-sm">
        {words
          ? t.sentences(t("sentence.whole", { words }), t("day.finishToSee"))
          : t("day.nobody")}
      </p>
    );
  }
  return (
    <Ranking
      id="friends-today"
      headings={[
        t("day.friends"),
        t("column.shots"),
        t("review.aim"),
        t("today.solitaire"),
        t("nav.puzzles"),
      ]}
      rows={circle.today.map((row) => {
        const { hunt, solitaire, puzzles } = row.result ?? {};
        return [row, [
          hunt &&
          (hunt.shots ?? <Icon name="flag" label={t("today.gotAway")} />),
          hunt?.aim === undefined ? undefined : aimFigure(t, hunt.aim),
          solitaire && (solitaire.seconds === undefined
            ? "✓"
            : minutesAndSeconds(solitaire.seconds)),
          puzzles === undefined ? undefined : `${puzzles}/3`,
        ]];
      })}
    />
  );
}

/** Who has the week's best aim, and who had last week's. */
export function WeekOfFriends(
  { circle: { week, lastWeek } }: { circle: Circle },
): JSX.Element {
  const t = useTranslator();
  const winners = (rows: WeekRow[]): { names: string } => ({
    names: t.list(
      rows.filter(({ rank }) => rank === 1).map((it) => nameOf(t, it)),
    ),
  });
  return (
    <section id="week" class="grid grid-cols-1 gap-1.5">
      <div class="flex items-center gap-2.5 px-3 text-control/tight">
        <span aria-hidden="true" class="text-2xl">🏆</span>
        <div class="min-w-0">
          <h2 class="font-bold">
            {week.length > 0
              ? t("week.leads", winners(week))
              : t("week.heading")}
          </h2>
          <p class="text-xs text-faint">
            {t.sentences(
              !week.some(({ isOwn }) => isOwn) && t("week.how"),
              lastWeek.length > 0 && t("week.last", winners(lastWeek)),
            )}
          </p>
        </div>
      </div>
      {week.length > 0 && (
        <Ranking
          id="friends-week"
          headings={[t("column.name"), t("review.aim"), t("week.days")]}
          rows={week.map((row) => [row, [aimFigure(t, row.aim), row.days]])}
        />
      )}
    </section>
  );
}

function Ranking(
  { id, headings, rows }: {
    id: string;
    headings: string[];
    rows: [DayRow, ComponentChildren[]][];
  },
): JSX.Element {
  const t = useTranslator();
  return (
    <div
      class="card relative overflow-x-auto"
      role="region"
      aria-label={headings[0]}
      tabindex={0}
    >
      <table id={id} class="ranking">
        <thead>
          <tr>{headings.map((it) => <th scope="col">{it}</th>)}</tr>
        </thead>
        <tbody>
          {rows.map(([row, cells]) => (
            <tr class={row.isOwn ? "bg-[#ffc24b30]" : undefined}>
              <th scope="row">
                <span class="flex items-center gap-1.5">
                  <span class="min-w-2.5 flex-none font-normal">
                    {row.rank}
                  </span>{" "}
                  <AnimalFace alias={row.displayName.alias} />
                  <bdi class="truncate">{nameOf(t, row)}</bdi>
                </span>
              </th>
              {cells.map((it) => <td>{it ?? "–"}</td>)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function nameOf(t: Translator, { isOwn, displayName }: DayRow): string {
  return isOwn ? t("daily.you") : formatName(t, displayName);
}
