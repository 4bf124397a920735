import type { JSX } from "preact";
import { AnimalFace } from "@/components/faces.tsx";
import { GameList } from "@/components/game/game_list.tsx";
import { WaitingGames } from "@/components/game/waiting_games.tsx";
import type { PlayerPanels } from "@/components/player_panels.ts";
import { Link, Section } from "@/components/ui/mod.ts";
import { aliasOf, type DisplayName } from "@/engine/match/project.ts";
import {
  HeadlineFigures,
  RecordFigures,
  RecordProgress,
} from "@/features/player/figure_tables.tsx";
import { readFigures, type RecordTotals } from "@/features/player/figures.ts";
import { type Progress, readProgress } from "@/features/player/progress.ts";
import { page, respond } from "@/handlers/respond.ts";
import { formatName } from "@/messages/player_names.ts";
import { type GamesPage, listGames, pageJson } from "@/server/games/listing.ts";
import type { GameView } from "@/server/games/view.ts";
import { waitingGames } from "@/server/games/waiting.ts";
import { methods, type PageProps } from "@/server/http/context.ts";
import { keepFresh } from "@/server/http/freshness.ts";
import { namedSeat } from "@/server/identity/profile.ts";

interface Data {
  games: GamesPage;
  totals: RecordTotals | null;
  progress: Progress;
  waiting: GameView[];
  displayName: DisplayName;
  panels: PlayerPanels[];
}

/** The player's totals and one page of their games. */
export const handler = methods<Data>({
  async GET(ctx) {
    const { state, url } = ctx;
    const { store, features } = state.services;
    const readRecord = (): Promise<[GamesPage, RecordTotals | null]> =>
      Promise.all([
        listGames(state, "games", url.searchParams.get("before")),
        readFigures(state),
      ]);
    return await respond(ctx, {
      async json() {
        const [games, totals] = await store.rereadIfChanged(readRecord);
        return { totals, ...pageJson(games) };
      },
      async html() {
        keepFresh(ctx);
        const [[games, totals], progress, { name }, waiting, ...panels] =
          await store.rereadIfChanged(() =>
            Promise.all([
              readRecord(),
              readProgress(state),
              namedSeat(state),
              waitingGames(state),
              ...features.flatMap((it) => it.playerPage ?? []).map((gather) =>
                gather(state)
              ),
            ])
          );
        const displayName = { alias: aliasOf(state.player), name };
        return page(ctx, state.t("record.title"), {
          games,
          totals,
          progress,
          waiting,
          displayName,
          panels,
        });
      },
    });
  },
});

/** What the player has done, and who is waiting for them. */
export default function You(
  { data, url, state: { t } }: PageProps<Data>,
): JSX.Element {
  const { games, displayName, totals, panels } = data;
  const isErased = url.searchParams.has("erased") && games.games.length === 0;
  const hasHistory = !!totals?.played || panels.some((it) => it.hasHistory);
  return (
    <div class="mx-auto flex max-w-xl flex-col gap-2 wide:max-w-6xl wide:pt-4">
      <div class="flex flex-wrap items-center gap-2.5">
        <AnimalFace alias={displayName.alias} />
        <h1 class="min-w-0 grow basis-24 text-headline/tight font-bold tracking-tight">
          <bdi>{formatName(t, displayName)}</bdi>
        </h1>
        <Link href="/settings" class="button quiet">{t("settings.title")}</Link>
      </div>
      {isErased && <p role="status" class="card p-3">{t("erase.done")}</p>}
      {url.searchParams.has("recovered") && (
        <p role="status" class="card p-3">{t("recover.done")}</p>
      )}
      <WaitingGames games={data.waiting} />
      <div class="grid grid-cols-1 items-start gap-2 *:grid *:grid-cols-1 *:gap-2 wide:grid-cols-2 wide:gap-6">
        <div>
          {panels.map((it) => it.lead)}
          {totals
            ? (
              <HeadlineFigures
                totals={totals}
                panels={panels}
              />
            )
            : <p>{t("record.unreadable")}</p>}
          {panels.map((it) => it.underFigures)}
          {panels.some((it) => it.showsFriends) && (
            <Section heading={t("friends.title")}>
              <ul class="card list">
                {panels.map((it) =>
                  it.friendRows
                )}
              </ul>
            </Section>
          )}
        </div>
        <div>
          {panels.map((it) => it.progress)}
          <RecordProgress {...data.progress} />
          {panels.map((it) => it.offer?.(hasHistory))}
          <GameList
            heading={t("list.recent")}
            page={games}
            url={url}
            notes={Object.assign({}, ...panels.map((it) => it.gameNotes))}
          />
          {!!totals?.played && (
            <RecordFigures
              figures={totals}
            />
          )}
        </div>
      </div>
    </div>
  );
}
