import type { JSX } from "preact";
import { Table } from "../../../components/ui/table.tsx";
import { Heading } from "../../../components/ui/text.tsx";
import { useWords } from "../../../components/ui/words.ts";
import { personaName } from "../../../messages/aliases.ts";
import type { Words } from "../../../messages/words.ts";
import {
  PlacedName,
  Podium,
  SearchMap,
} from "../../challenges/pages/finale.tsx";
import { withPlaces } from "../../challenges/places.ts";
import type { RoomPlayer } from "../view.ts";
import type { RoomProps } from "./room_page.tsx";

// The rest of the table is folded away, so that the finale fits one screen.
const LEADERS = 5;

/** A round's podium and map, and the points so far. */
export function RoomFinale({ screen: { view } }: RoomProps): JSX.Element {
  const t = useWords();
  const players = view.players.map((it) => ({
    ...it,
    name: personaName(t, it.persona),
    figure: figureOf(t, it),
  }));
  const finishers = players.flatMap(({ name, place, figure }) =>
    place ? [{ name, place, figure }] : []
  );
  const table = withPlaces(players, ({ points }) => points);
  const points = (caption: string, lines: typeof table): JSX.Element => (
    <Table
      caption={caption}
      columns={[t("column.name"), t("room.round", view), t("column.points")]}
      rows={lines.map((
        { place, name, isOwn, figure, points },
      ) => [
        <PlacedName place={place} name={name} isOwn={isOwn} />,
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

function figureOf(t: Words, { place, end, hits, shots }: RoomPlayer): string {
  if (!place) return "–";
  return end === "sunk"
    ? t("finale.shots", { count: shots })
    : t("finale.hits", { count: hits });
}
