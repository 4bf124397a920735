import { parsePosition } from "@/engine/puzzles/position.ts";
import type { Puzzle } from "@/engine/puzzles/puzzle.ts";
import { RULES } from "@/engine/rules.ts";
import lines from "@/features/puzzles/bank.json" with { type: "json" };
import { type BankLine, parseLine } from "@/features/puzzles/bank_line.ts";
import { Refusal } from "@/server/refusal.ts";

/** One puzzle of the bank in bank.json, which `deno task puzzles` generates. */
export interface BankEntry extends BankLine {
  /** Its position in that file, from 1. */
  id: number;
}

/** Every puzzle, easiest first. */
export const BANK: readonly BankEntry[] = lines.map((line, index) => ({
  id: index + 1,
  ...parseLine(line),
})).sort((a, b) => a.difficulty - b.difficulty);

const entries = new Map(BANK.map((entry) => [String(entry.id), entry]));

export function bankPuzzle(id: string | number): BankEntry & Puzzle {
  const entry = entries.get(String(id));
  if (!entry) {
    throw new Refusal({
      reason: "not_found.puzzle",
      last: String(BANK.length),
    });
  }
  return {
    ...entry,
    rules: RULES.classic,
    shots: parsePosition(entry.position),
  };
}
