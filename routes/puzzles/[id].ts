import * as v from "valibot";
import {
  answerPuzzle,
  puzzleJson,
  type PuzzleView,
  viewPuzzle,
} from "@/features/puzzles/attempts.ts";
import { bankPuzzle } from "@/features/puzzles/bank.ts";
import { lessonOf, puzzleUrl } from "@/features/puzzles/sets.ts";
import { requestedSet, showPuzzle } from "@/features/puzzles/show_puzzle.tsx";
import { readPuzzleRecord } from "@/features/puzzles/store.ts";
import { orBackTo, respond } from "@/handlers/respond.ts";
import { withEngineCells } from "@/handlers/typed_cells.ts";
import { wantsJson, wantsUpdate } from "@/server/http/accept.ts";
import { methods, seeOther } from "@/server/http/context.ts";
import { choice, readFields, text } from "@/server/http/fields.ts";
import { keepFresh } from "@/server/http/freshness.ts";
import { renewSession } from "@/server/identity/cookie.ts";
import { orRefusal, Refusal } from "@/server/refusal.ts";
import { localDate } from "@/server/services.ts";

const AnswerForm = v.pipe(
  v.object({ target: text, show: choice(["yes"]), stage: text }),
  v.transform(({ target = "", show, stage }) => ({
    target: show ? undefined : target,
    stage,
  })),
);

/** GET shows a puzzle. POST fires in it, or with `show` gives up. */
export const handler = methods({
  async GET(ctx) {
    const view = viewPuzzle(
      await readPuzzleRecord(ctx.state),
      ctx.params.id,
      ctx.url.searchParams.has("again"),
    );
    // A newcomer was sent here by the date in UTC, which may not be theirs.
    const isToday = requestedSet(ctx, view.puzzle.id) === localDate(ctx.state);
    if (isToday && !ctx.state.timeZone) {
      keepFresh(ctx, { url: "/puzzles/today", isWatched: false });
    }
    return respond(ctx, {
      json: () => puzzleJson(view),
      html: () => showPuzzle(ctx, view),
    });
  },

  async POST(ctx) {
    const { req, state, params: { id } } = ctx;
    const puzzle = bankPuzzle(id);
    const set = requestedSet(ctx, puzzle.id);
    const path = puzzleUrl(puzzle.id, set);
    const answer = async (): Promise<PuzzleView> => {
      const view = await answerPuzzle(
        state,
        id,
        {
          ...readFields(AnswerForm, withEngineCells(state)),
          isExercise: !!lessonOf(set),
        },
      );
      renewSession(state);
      return view;
    };
    if (wantsJson(req)) return Response.json(puzzleJson(await answer()));
    if (!wantsUpdate(req)) {
      return orBackTo(ctx, path, () => answer().then(() => seeOther(path)));
    }
    const view = await orRefusal(answer(), ["already_fired", "game_changed"]);
    return view instanceof Refusal
      ? showPuzzle(ctx, viewPuzzle(await readPuzzleRecord(state), id), view)
      : showPuzzle(ctx, view);
  },
});
