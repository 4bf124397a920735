import type { JSX } from "preact";
import { AnimalFace } from "../../components/faces.tsx";
import { GameList } from "../../components/game/game_list.tsx";
import { WaitingGames } from "../../components/game/waiting_games.tsx";
import { Link } from "../../components/ui/link.tsx";
import { aliasOf, type Persona } from "../../engine/match/project.ts";
import { LadderView } from "../../features/ladder/pages/ladder.tsx";
import { ladderOf } from "../../features/ladder/standing.ts";
import { shownRating } from "../../features/puzzles/answering.ts";
import { RatingCard } from "../../features/puzzles/pages/rating_card.tsx";
import { readSolver, type Solver } from "../../features/puzzles/storage.ts";
import {
  readFigures,
  type RecordTotals,
} from "../../features/record/figures.ts";
import {
  HeadlineFigures,
  RecordFigures,
} from "../../features/record/pages/figure_tables.tsx";
import { RecordProgress } from "../../features/record/pages/progress_chart.tsx";
import { type Progress, readProgress } from "../../features/record/progress.ts";
import { page } from "../../handlers/page.ts";
import ProofCheck from "../../islands/proof_check.tsx";
import { personaName } from "../../messages/aliases.ts";
import {
  type GamesPage,
  listGames,
  pageJson,
} from "../../server/games/listing.ts";
import type { GameView } from "../../server/games/view.ts";
import { waitingGames } from "../../server/games/waiting.ts";
import { methods, type PageProps } from "../../server/http/context.ts";
import { friendlySeat } from "../../server/identity/profile.ts";
import { orRefusal, Refusal } from "../../server/refusal.ts";
import { UNREADABLE } from "../../server/store/format.ts";

interface Data extends GamesPage {
  totals: RecordTotals | null;
  progress: Progress;
  waiting: GameView[];
  persona: Persona;
  /** Undefined until a puzzle has been rated. */
  solver?: Solver;
}

/** The player's totals and one page of their games. */
export const handler = methods<Data>({
  async GET(ctx) {
    const { state } = ctx;
    // Listing ends the games whose clocks have run out, which the totals then
    // count.
    const games = await listGames(
      state,
      "games",
      ctx.url.searchParams.get("before"),
    );
    const [totals, progress, { name }, solver] = await Promise.all([
      readFigures(state),
      readProgress(state),
      friendlySeat(state),
      orRefusal(readSolver(state), UNREADABLE),
    ]);
    const persona = { alias: aliasOf(state.player), name };
    return page(ctx, ctx.state.t("record.title"), {
      totals,
      progress,
      ...games,
      persona,
      solver: solver instanceof Refusal || solver.history.length === 0
        ? undefined
        : solver,
      waiting: ctx.state.waiting ? await waitingGames(ctx.state) : [],
    }, {
      totals,
      ...pageJson(games),
    });
  },
});

/** What the player has done, and who is waiting for them. */
export default function You(
  { data, data: { persona, totals, solver }, url, state: { t } }: PageProps<
    Data
  >,
): JSX.Element {
  const isErased = url.searchParams.has("erased") && data.games.length === 0;
  return (
    <div class="mx-auto flex max-w-xl flex-col gap-2 wide:pt-4">
      <div class="flex flex-wrap items-center gap-2.5">
        <AnimalFace alias={persona.alias} />
        <h1 class="min-w-0 grow basis-24 text-headline/tight font-bold tracking-tight">
          <bdi>{personaName(t, persona)}</bdi>
        </h1>
        <Link href="/settings" class="button quiet">{t("settings.title")}</Link>
      </div>
      {isErased && <p role="status" class="card p-3">{t("erase.done")}</p>}
      {isErased && <ProofCheck forgets />}
      <WaitingGames games={data.waiting} />
      {totals
        ? (
          <HeadlineFigures
            figures={totals}
            rating={solver && shownRating(solver)}
          />
        )
        : <p>{t("record.unreadable")}</p>}
      <LadderView {...ladderOf(totals)} />
      {solver && <RatingCard solver={solver} />}
      <RecordProgress {...data.progress} />
      <GameList heading={t("list.recent")} page={data} url={url} />
      {!!totals?.played && <RecordFigures figures={totals} />}
    </div>
  );
}
