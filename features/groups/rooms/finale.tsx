import type { JSX } from "preact";
import { DataTable, Link, useTranslator } from "@/components/ui/mod.ts";
import type { RoomProps } from "@/features/groups/rooms/page.tsx";
import { roomPath } from "@/features/groups/rooms/store.ts";
import {
  overallStandings,
  RESULT_VIEWS,
  type RoundShots,
} from "@/features/groups/rooms/view.ts";
import { SearchMap } from "@/features/groups/search_map.tsx";
import { Podium, RankedName } from "@/features/groups/standings.tsx";
import { formatName } from "@/messages/player_names.ts";
import type { Translator } from "@/messages/translator.ts";

// Only this many rows show at first, so that the points fit on one screen.
const LEADERS = 8;

/** Between rounds and at the end: one view of the results, and anybody who has just joined. */
export function RoomFinale(
  { screen, screen: { view } }: RoomProps,
): JSX.Element {
  const t = useTranslator();
  const View =
    { round: RoundResult, overall: Overall, fleet: Fleet }[screen.shown];
  const newcomers = view.players.filter(({ isNew }) => isNew);
  return (
    <>
      <div
        id="finale"
        class="grid grow grid-cols-1 content-start gap-x-10 gap-y-4 wide:grid-cols-2"
      >
        <View screen={screen} />
      </div>
      {newcomers.length > 0 && !view.isFinished && (
        <p id="newcomers" class="font-semibold">
          {t("room.welcome", {
            names: t.list(newcomers.map((it) =>
              formatName(t, it.displayName)
            )),
          })}
        </p>
      )}
    </>
  );
}

/** The links between those views. */
export function ResultViews(
  { screen: { view, shown } }: RoomProps,
): JSX.Element {
  const t = useTranslator();
  return (
    <nav
      aria-label={t("challenge.results")}
      class="flex flex-wrap gap-1.5 text-ink single:grow single:*:grow"
    >
      {RESULT_VIEWS.map((it) => (
        <Link
          href={roomPath(view, `?view=${it}`)}
          current={it === shown}
          class="button aria-[current=page]:border-2 aria-[current=page]:border-accent"
        >
          {t(`room.view.${it}`)}
        </Link>
      ))}
    </nav>
  );
}

function RoundResult({ screen: { view } }: RoomProps): JSX.Element {
  const t = useTranslator();
  const finishers = view.players.flatMap(
    ({ displayName, rank, end, hits, shots }) => {
      const figure = end === "sunk"
        ? t("finale.shots", { count: shots })
        : t("finale.hits", { count: hits });
      return rank ? [{ name: formatName(t, displayName), rank, figure }] : [];
    },
  );
  return (
    <>
      {finishers.length > 0 && <Podium finishers={finishers} />}
      <Histograms rounds={view.rounds} />
    </>
  );
}

/** The points so far. Their podium is kept back until the host finishes the room. */
function Overall({ screen: { view } }: RoomProps): JSX.Element {
  const t = useTranslator();
  const table = overallStandings(view).map((it) => ({
    ...it,
    name: formatName(t, it.displayName),
  }));
  const points = (caption: string, lines: typeof table): JSX.Element => (
    <DataTable
      caption={caption}
      columns={[t("column.name"), t("column.points")]}
      rows={lines.map((
        { rank, name, isOwn, points },
      ) => [<RankedName rank={rank} name={name} isOwn={isOwn} />, points])}
    />
  );
  const finishers = table.filter(({ points }) => points > 0).map((it) => ({
    ...it,
    figure: t("room.pointsOf", { count: it.points }),
  }));
  return (
    <>
      {view.isFinished && finishers.length > 1 && (
        <Podium finishers={finishers} />
      )}
      <div class={view.isFinished ? "min-w-0" : "min-w-0 wide:col-span-2"}>
        {points(
          t("room.after", { count: view.round }),
          table.filter(({ isOwn }, at) => at < LEADERS || isOwn),
        )}
        {table.length > LEADERS && (
          <details id="everybody">
            <summary class="text-sm/6 text-faint">
              {t("room.everybody")}
            </summary>
            {points(t("room.players", { count: table.length }), table)}
          </details>
        )}
      </div>
    </>
  );
}

function Fleet({ screen: { view } }: RoomProps): JSX.Element {
  return (
    <div class="mx-auto w-full wide:col-span-2 wide:max-w-[calc(var(--screen)-18.5rem)]">
      {/* With axes, pupils read the ships' coordinates, which numbers would clutter. */}
      <SearchMap search={view.search!} isFleetOnly={view.labels === "xy"} />
    </div>
  );
}

const BAR_SHOTS = { small: 2, large: 5 };
const HEIGHT = 100;

// The charts share the screen's height, so more rounds are drawn flatter.
const HEIGHTS = [
  "h-24 wide:h-[36vh]",
  "h-24 wide:h-[15vh]",
  "h-14 wide:h-[7.5vh]",
];
const FLATTEST = "h-10";

const COLUMNS = "flex text-sm *:min-w-0 *:flex-1 *:whitespace-nowrap";

/** For each round, how many shots its finishers needed and their mean. All share one scale. */
export function Histograms(
  { rounds }: { rounds: RoundShots[] },
): JSX.Element | null {
  const t = useTranslator();
  const all = rounds.flatMap(({ shots }) => shots);
  if (all.length === 0) return null;
  const width = Math.max(...all) > 40 ? BAR_SHOTS.large : BAR_SHOTS.small;
  const [first, last] = [Math.min(...all), Math.max(...all)].map((it) =>
    Math.floor(it / width)
  );
  const starts = Array.from(
    { length: last - first + 1 },
    (_, at) => (first + at) * width,
  );
  const counts = rounds.map(({ shots }) =>
    starts.map((from) =>
      shots.filter((it) => it >= from && it < from + width).length
    )
  );
  const most = Math.max(...counts.flat());
  const height = HEIGHTS[rounds.length - 1] ?? FLATTEST;
  return (
    <section
      id="histograms"
      class="grid min-w-0 grid-cols-1 content-start gap-1"
    >
      <h2 class="text-sm font-bold text-faint">{t("room.shotsNeeded")}</h2>
      {rounds.map((it, round) => (
        <figure>
          <figcaption class="flex flex-wrap justify-between gap-x-2 wide:text-lg">
            <b>{t("room.round", { round: round + 1 })}</b> {meanText(t, it)}
          </figcaption>
          {height !== FLATTEST && (
            <p aria-hidden="true" class={`${COLUMNS} text-center`}>
              {counts[round].map((count) => <span>{count || ""}</span>)}
            </p>
          )}
          <svg
            viewBox={`0 0 ${starts.length * 10} ${HEIGHT}`}
            preserveAspectRatio="none"
            role="img"
            aria-label={t("daily.chart", {
              bands: t.list(counts[round].flatMap((players, at) =>
                players
                  ? [
                    t("daily.band", {
                      players,
                      least: starts[at],
                      most: starts[at] + width - 1,
                    }),
                  ]
                  : []
              )),
            })}
            class={`w-full border-b border-faint ${height} ${
              round === rounds.length - 1 ? "fill-gold" : "fill-[#6f93b5]"
            }`}
          >
            {counts[round].map((count, at) => (
              <path
                d={`M${at * 10 + 0.4} ${HEIGHT}v-${
                  HEIGHT * count / most
                }h9.2V${HEIGHT}`}
              />
            ))}
          </svg>
        </figure>
      ))}
      <p aria-hidden="true" class={`${COLUMNS} text-faint`}>
        {starts.map((from, at) => (
          <span>{starts.length <= 8 || at % 2 === 0 ? from : ""}</span>
        ))}
      </p>
    </section>
  );
}

/** The mean of a round that was ended early flatters the class, so it says who is left out. */
function meanText(t: Translator, { shots, players }: RoundShots): string {
  const count = shots.length;
  if (count === 0) return t("room.nobodySank");
  const mean = t.tenths(shots.reduce((sum, it) => sum + it) / count);
  return count < players
    ? t("room.meanOfSome", { mean, count, total: players })
    : t("room.mean", { mean, count });
}
