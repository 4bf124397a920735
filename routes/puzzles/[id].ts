import * as v from "valibot";
import { UPDATE_HEADER } from "../../browser/update.ts";
import {
  answerPuzzle,
  type PuzzleView,
  viewPuzzle,
} from "../../features/puzzles/answering.ts";
import { bankPuzzle } from "../../features/puzzles/bank.ts";
import { puzzleUrl } from "../../features/puzzles/sets.ts";
import {
  puzzleJson,
  setAskedFor,
  showPuzzle,
} from "../../features/puzzles/show_puzzle.tsx";
import { readPuzzleRecord } from "../../features/puzzles/storage.ts";
import { orBackTo } from "../../handlers/page.ts";
import { withEngineCells } from "../../handlers/typed_cells.ts";
import { methods, seeOther, wantsJson } from "../../server/http/context.ts";
import { choice, readFields, text } from "../../server/http/fields.ts";
import { renewSession } from "../../server/identity/cookie.ts";
import { orRefusal, Refusal } from "../../server/refusal.ts";

const AnswerForm = v.pipe(
  v.object({ target: text, show: choice(["yes"]), stage: text }),
  v.transform(({ target = "", show, stage }) => ({
    target: show ? undefined : target,
    stage,
  })),
);

/** A puzzle, and a shot in it. `show` gives up. */
export const handler = methods({
  async GET(ctx) {
    const view = viewPuzzle(
      await readPuzzleRecord(ctx.state),
      ctx.params.id,
      ctx.url.searchParams.has("again"),
    );
    return wantsJson(ctx.req)
      ? Response.json(puzzleJson(view))
      : showPuzzle(ctx, view);
  },

  async POST(ctx) {
    const { req, state, params: { id } } = ctx;
    const puzzle = bankPuzzle(id);
    const path = puzzleUrl(puzzle.id, setAskedFor(ctx, puzzle.id));
    const answer = async (): Promise<PuzzleView> => {
      const view = await answerPuzzle(
        state,
        id,
        readFields(AnswerForm, withEngineCells(state)),
      );
      renewSession(state);
      return view;
    };
    if (wantsJson(req)) return Response.json(puzzleJson(await answer()));
    if (!req.headers.has(UPDATE_HEADER)) {
      return orBackTo(ctx, path, () => answer().then(() => seeOther(path)));
    }
    const view = await orRefusal(answer(), ["already_fired", "game_changed"]);
    return view instanceof Refusal
      ? showPuzzle(ctx, viewPuzzle(await readPuzzleRecord(state), id), view)
      : showPuzzle(ctx, view);
  },
});
