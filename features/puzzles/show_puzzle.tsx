import { type PageState, UPDATE_HEADER } from "../../browser/update.ts";
import { ShipDrawings } from "../../components/board/ship_drawings.tsx";
import { LivePage } from "../../components/live_page.tsx";
import { solvePuzzle } from "../../engine/puzzles/puzzle.ts";
import { showLive } from "../../handlers/show_live.tsx";
import ShareButtons from "../../islands/share_buttons.tsx";
import { rulesJson } from "../../server/games/public_json.ts";
import { type Context, editionOf } from "../../server/http/context.ts";
import { readNotice } from "../../server/http/notice.ts";
import type { Refusal } from "../../server/refusal.ts";
import { today } from "../daily/board.ts";
import { type PuzzleView, shownRating } from "./answering.ts";
import { PuzzleFragment } from "./pages/puzzle_page.tsx";
import { puzzleStatus } from "./puzzle_words.ts";
import {
  isCurrentDate,
  lessonOf,
  progressIn,
  puzzlesIn,
  puzzleUrl,
} from "./sets.ts";

/** The set that this request's address names, if the puzzle is part of it. */
export function setAskedFor(
  { url, state }: Context,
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
  ctx: Context,
  view: PuzzleView,
  refusal?: Refusal,
): Response | Promise<Response> {
  const { state, state: { t } } = ctx;
  const { puzzle, record, attempt, cells, change } = view;
  const set = setAskedFor(ctx, puzzle.id);
  const asksWhy = ctx.url.searchParams.has("why");
  const screen = {
    ...view,
    set,
    asksWhy,
    progress: progressIn(record, set ?? today(state)),
    origin: state.origin,
    isUpdate: ctx.req.headers.has(UPDATE_HEADER),
  };
  const problem = refusal?.inWords(t) ?? readNotice(ctx)?.problem;
  const pageState: PageState = {
    release: editionOf(state),
    url: puzzleUrl(
      puzzle.id,
      set,
      view.stage === "again" ? "again" : asksWhy ? "why" : undefined,
    ),
    status: problem
      ? { detail: problem, tone: "refused" }
      : puzzleStatus(t, view),
    tally: {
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
  state.frame = "board";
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

/**
 * A puzzle as programs get it. Its answers come only at the end of an attempt.
 */
export function puzzleJson(
  { puzzle, record, attempt: { shots, solved } }: PuzzleView,
): object {
  const { misses, answers } = solvePuzzle(puzzle);
  return {
    puzzle: {
      id: String(puzzle.id),
      kind: puzzle.kind,
      ...rulesJson(puzzle.rules),
      shots,
      misses,
    },
    solved,
    rating: shownRating(record),
    answers: solved === null ? undefined : answers,
  };
}
