import type { JSX } from "preact";
import { Podium, RankedName } from "@/components/results/podium.tsx";
import { SearchMap } from "@/components/results/search_map.tsx";
import { DataTable, Heading, useTranslator } from "@/components/ui/mod.ts";
import type { RoomProps } from "@/features/rooms/pages/room_page.tsx";
import type { RoomPlayer } from "@/features/rooms/view.ts";
import { formatName } from "@/messages/player_names.ts";
import type { Translator } from "@/messages/translator.ts";
import { withRanks } from "@/server/ranks.ts";

// Only this many rows show at first, so that the results fit on one screen.
const LEADERS = 5;

/** A round's podium and map, and the points so far. */
export function RoomFinale({ screen: { view } }: RoomProps): JSX.Element {
  const t = useTranslator();
  const players = view.players.map((it) => ({
    ...it,
    name: formatName(t, it.displayName),
    figure: figureOf(t, it),
  }));
  const finishers = players.flatMap(({ name, rank, figure }) =>
    rank ? [{ name, rank, figure }] : []
  );
  const table = withRanks(players, ({ points }) => points);
  const points = (caption: string, lines: typeof table): JSX.Element => (
    <DataTable
      caption={caption}
      columns={[t("column.name"), t("room.round", view), t("column.points")]}
      rows={lines.map(({ rank, name, isOwn, figure, points }) => [
        <RankedName rank={rank} name={name} isOwn={isOwn} />,
        <span class="whitespace-nowrap">{figure}</span>,
        points,
      ])}
    />
  );
  return (
    <div
      id="finale"
      class="grid grow grid-cols-1 content-start gap-x-10 gap-y-4 wide:grid-cols-[1fr_min(44%,24rem)]"
    >
      <div class="grid min-w-0 grid-cols-1 content-start gap-3">
        {finishers.length > 0 && <Podium finishers={finishers} />}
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
      <section class="grid grid-cols-1 content-start gap-1">
        <Heading>{t("finale.map")}</Heading>
        <SearchMap search={view.search!} />
      </section>
    </div>
  );
}

function figureOf(
  t: Translator,
  { rank, end, hits, shots }: RoomPlayer,
): string {
  if (!rank) return "–";
  return end === "sunk"
    ? t("finale.shots", { count: shots })
    : t("finale.hits", { count: hits });
}
