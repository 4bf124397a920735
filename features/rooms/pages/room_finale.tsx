import type { JSX } from "preact";
import { Podium, RankedName } from "@/components/results/podium.tsx";
import { SearchMap } from "@/components/results/search_map.tsx";
import { DataTable, Link, useTranslator } from "@/components/ui/mod.ts";
import { Histograms } from "@/features/rooms/pages/histograms.tsx";
import type { RoomProps } from "@/features/rooms/pages/room_page.tsx";
import { roomPath } from "@/features/rooms/queries.ts";
import { RESULT_VIEWS } from "@/features/rooms/room_screen.ts";
import { overallStandings } from "@/features/rooms/view.ts";
import { formatName } from "@/messages/player_names.ts";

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
      {view.isFinished && finishers.length > 0 && (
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
