import { viewPuzzle } from "../../features/puzzles/answering.ts";
import { puzzleJson, showPuzzle } from "../../features/puzzles/show_puzzle.tsx";
import { readPuzzleRecord } from "../../features/puzzles/storage.ts";
import { methods, wantsJson } from "../../server/http/context.ts";

/** The player's next puzzle. It stays the same until it has been answered. */
export const handler = methods({
  async GET(ctx) {
    const record = await readPuzzleRecord(ctx.state);
    const view = viewPuzzle(record, record.next, true);
    return wantsJson(ctx.req)
      ? Response.json(puzzleJson(view))
      : showPuzzle(ctx, view);
  },
});
