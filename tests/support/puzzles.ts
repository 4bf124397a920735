import { openCells } from "@/engine/match/volley.ts";
import { attemptPuzzle, solvePuzzle } from "@/engine/puzzles/puzzle.ts";
import { numberOfCell } from "@/engine/solver/knowledge.ts";
import { maxBy } from "@/engine/solver/max_by.ts";
import { bankPuzzle } from "@/features/puzzles/bank.ts";
import { fire } from "@/tests/support/browser.ts";

/** The cells that solve a puzzle, in order; or one that fails it. */
export function cellsFor(id, isRight = true) {
  const puzzle = bankPuzzle(id);
  if (!isRight) {
    const { answers, counts } = solvePuzzle(puzzle);
    const wrong = openCells(puzzle.rules, puzzle.shots).filter((it) =>
      !answers.includes(it)
    );
    return [maxBy(wrong, (it) => counts[numberOfCell(it, 10)])];
  }
  const cells = [];
  for (let attempt; (attempt = attemptPuzzle(puzzle, cells)).solved === null;) {
    cells.push(attempt.solution.answers[0]);
  }
  return cells;
}

/** Answers a puzzle by JSON, and gives the last answer. */
export async function answerOverHttp(player, id, isRight = true) {
  let last;
  for (const target of cellsFor(id, isRight)) {
    last = await player.ok(`/puzzles/${id}`, { target });
  }
  return last;
}

/** Answers the puzzle that a page shows. */
export async function answerOnPage(page, isRight = true) {
  const [id] = (await page.getAttribute("#fire", "action")).match(/\d+/);
  for (const name of cellsFor(id, isRight)) await fire(page, name);
  await page.waitForSelector("#answered");
}
