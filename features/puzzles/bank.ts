import { parsePosition } from "../../engine/puzzles/position.ts";
import type { Puzzle, PuzzleKind } from "../../engine/puzzles/puzzle.ts";
import { RULES } from "../../engine/rules.ts";
import { Refusal } from "../../server/refusal.ts";

import lines from "./bank.json" with { type: "json" };

/** A puzzle's line in the bank, which `deno task puzzles` writes. */
export interface BankEntry {
  /** Its place in the bank, from 1. */
  id: number;
  kind: PuzzleKind;
  /** The hits on ships afloat; 2 stands for more as well. */
  hits: number;
  /** The rating that it starts with. */
  difficulty: number;
}

/** Every puzzle, easiest first. */
export const BANK: readonly BankEntry[] = lines.map((line, index) => {
  const [kind, hits, difficulty] = line.split(" ");
  return {
    id: index + 1,
    kind: kind as PuzzleKind,
    hits: Number(hits),
    difficulty: Number(difficulty),
  };
}).sort((a, b) => a.difficulty - b.difficulty);

const entries = new Map(BANK.map((entry) => [String(entry.id), entry]));

/** The puzzle with this id. */
export function bankPuzzle(id: string | number): BankEntry & Puzzle {
  const entry = entries.get(String(id));
  if (!entry) {
    throw new Refusal({
      reason: "not_found.puzzle",
      last: String(BANK.length),
    });
  }
  const [, , , position] = lines[entry.id - 1].split(" ");
  return { ...entry, rules: RULES.classic, shots: parsePosition(position) };
}
