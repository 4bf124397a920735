import * as v from "valibot";
import { type PageState, UPDATE_HEADER } from "../../browser/update.ts";
import { ShipDrawings } from "../../components/board/ship_drawings.tsx";
import { LivePage } from "../../components/live_page.tsx";
import { solvePuzzle } from "../../engine/puzzles/puzzle.ts";
import { showLive } from "../../handlers/show_live.tsx";
import ShareButtons from "../../islands/share_buttons.tsx";
import { rulesJson } from "../../server/games/public_json.ts";
import { type Context, editionOf } from "../../server/http/context.ts";
import { choice, readQuery } from "../../server/http/fields.ts";
import { readNotice } from "../../server/http/notice.ts";
import type { Refusal } from "../../server/refusal.ts";
import { type PuzzleView, shownRating } from "./answering.ts";
import { hasId } from "./id_set.ts";
import { againUrl, PuzzleFragment } from "./pages/puzzle_page.tsx";
import { puzzleStatus } from "./puzzle_words.ts";
import {
  progressIn,
  puzzlesIn,
  puzzleUrl,
  SET_NAMES,
  type SetName,
} from "./sets.ts";

const PlaceQuery = v.object({ set: choice(SET_NAMES) });

/** The set that this request's address says its puzzle is done in. */
export function setAskedFor({ url }: Context): SetName | undefined {
  return readQuery(PlaceQuery, url).set;
}

/** A puzzle as a page, or as an update for its islands. */
export function showPuzzle(
  ctx: Context,
  view: PuzzleView,
  refusal?: Refusal,
): Response | Promise<Response> {
  const { state, state: { t } } = ctx;
  const { puzzle, solver, attempt, cells, change } = view;
  const asked = setAskedFor(ctx);
  // At midnight a puzzle stops being one of today's.
  const set = asked && puzzlesIn(state, asked).includes(puzzle.id)
    ? asked
    : undefined;
  const screen = {
    ...view,
    set,
    progress: progressIn(state, solver, set ?? "today"),
    origin: state.origin,
    isUpdate: ctx.req.headers.has(UPDATE_HEADER),
  };
  const problem = refusal?.inWords(t) ?? readNotice(ctx)?.problem;
  const isAfresh = cells.length === 0 && attempt.solved === null &&
    hasId(solver.seen, puzzle.id);
  const pageState: PageState = {
    release: editionOf(state),
    url: isAfresh ? againUrl(screen) : puzzleUrl(puzzle.id, set),
    status: problem
      ? { detail: problem, tone: "refused" }
      : puzzleStatus(t, view),
    tally: {
      value: String(shownRating(solver)),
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
  state.title = t("puzzle.title", { number: String(puzzle.id) });
  state.description = t(`puzzle.${puzzle.kind}.tip`);
  state.frame = "board";
  const fragment = <PuzzleFragment screen={screen} />;
  const page = (
    <LivePage heading={state.title} pageState={pageState}>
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
  { puzzle, solver, attempt: { shots, solved } }: PuzzleView,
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
    rating: shownRating(solver),
    answers: solved === null ? undefined : answers,
  };
}
