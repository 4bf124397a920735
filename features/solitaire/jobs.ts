import { hintFor } from "@/engine/solitaire/hint.ts";
import { solveSolitaire } from "@/engine/solitaire/solve.ts";
import { dailyPuzzleId, newPuzzleId } from "@/features/solitaire/puzzle_id.ts";
import { defineJob } from "@/server/workers/job.ts";

const { url: module } = import.meta;

/** Makes a puzzle, in a worker. */
export const makeJob = defineJob({ module, queue: "hints", work: newPuzzleId });

/** Makes a date's puzzle, in a worker. */
export const dailyJob = defineJob({
  module,
  queue: "hints",
  work: dailyPuzzleId,
  kept: 20,
});

/** Solves a puzzle, in a worker, because anybody can spell out a slow one. */
export const solveJob = defineJob({
  module,
  queue: "hints",
  work: solveSolitaire,
  kept: 1000,
});

/** Finds a hint for a player without script, in a worker. */
export const hintJob = defineJob({ module, queue: "hints", work: hintFor });
