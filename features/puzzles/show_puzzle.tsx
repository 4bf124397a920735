import type { PageState } from "@/browser/update.ts";
import { ShipDrawings } from "@/components/board/ship_drawings.tsx";
import { LivePage } from "@/components/live_page.tsx";
import { type PuzzleView, shownRating } from "@/features/puzzles/attempts.ts";
import { PuzzleFragment } from "@/features/puzzles/puzzle_page.tsx";
import { puzzleStatus } from "@/features/puzzles/puzzle_text.ts";
import {
  isCurrentDate,
  lessonOf,
  progressIn,
  puzzlesIn,
  puzzleUrl,
} from "@/features/puzzles/sets.ts";
import { showLive } from "@/handlers/show_live.tsx";
import ShareButtons from "@/islands/share_buttons.tsx";
import { wantsUpdate } from "@/server/http/accept.ts";
import { releaseOf, type RouteContext } from "@/server/http/context.ts";
import { readFormError } from "@/server/http/form_error.ts";
import type { Refusal } from "@/server/refusal.ts";
import { localDate } from "@/server/services.ts";

/** The set that this request's address names, if the puzzle is part of it. */
export function requestedSet(
  { url, state }: RouteContext,
  id: number,
): string | undefined {
  const set = url.searchParams.get("set") ?? "";
  return (lessonOf(set) || isCurrentDate(state, set)) &&
      puzzlesIn(set).includes(id)
    ? set
    : undefined;
}

/** A puzzle as a page, or as an update for its islands. */
export function showPuzzle(
  ctx: RouteContext,
  view: PuzzleView,
  refusal?: Refusal,
): Response | Promise<Response> {
  const { state, state: { t } } = ctx;
  const { puzzle, record, attempt, cells, change } = view;
  const set = requestedSet(ctx, puzzle.id);
  const asksWhy = ctx.url.searchParams.has("why");
  const screen = {
    ...view,
    set,
    asksWhy,
    progress: progressIn(record, set ?? localDate(state)),
    origin: state.origin,
    isUpdate: wantsUpdate(ctx.req),
  };
  const problem = refusal?.translate(t) ?? readFormError(ctx)?.problem;
  const pageState: PageState = {
    release: releaseOf(state),
    url: puzzleUrl(
      puzzle.id,
      set,
      view.stage === "again" ? "again" : asksWhy ? "why" : undefined,
    ),
    status: problem
      ? { detail: problem, tone: "refused" }
      : puzzleStatus(t, view),
    tally: lessonOf(set) ? undefined : {
      value: String(shownRating(record)),
      unit: change === undefined
        ? t("puzzle.rating")
        : `${change < 0 ? "−" : "+"}${Math.abs(change)}`,
    },
    isOver: attempt.solved !== null,
    fired: [cells.length, 0],
    results: [[
      attempt.solved === null
        ? attempt.shots.at(-1)!.result
        : attempt.solved
        ? "sunk"
        : "miss",
    ], []],
  };
  const heading = t("puzzle.title", { number: String(puzzle.id) });
  state.title = ctx.url.pathname === "/puzzles" ? t("nav.puzzles") : heading;
  state.description = t(`puzzle.${puzzle.kind}.tip`);
  state.fillsScreen = true;
  const fragment = <PuzzleFragment screen={screen} />;
  const page = (
    <LivePage heading={heading} pageState={pageState}>
      {fragment}
      <ShipDrawings rules={[puzzle.rules]} />
      <ShareButtons />
    </LivePage>
  );
  return showLive(ctx, { pageState, fragment, page }, {
    status: refusal?.status,
  });
}
