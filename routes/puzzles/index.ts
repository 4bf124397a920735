import { puzzleJson, viewPuzzle } from "@/features/puzzles/attempts.ts";
import { showPuzzle } from "@/features/puzzles/show_puzzle.tsx";
import { readPuzzleRecord } from "@/features/puzzles/store.ts";
import { respond } from "@/handlers/respond.ts";
import { methods } from "@/server/http/context.ts";

/** The player's next puzzle. It stays the same until it has been answered. */
export const handler = methods({
  async GET(ctx) {
    const record = await readPuzzleRecord(ctx.state);
    const view = viewPuzzle(record, record.next, true);
    return respond(ctx, {
      json: () => puzzleJson(view),
      html: () => showPuzzle(ctx, view),
    });
  },
});
