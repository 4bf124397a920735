import type { PuzzleKind } from "@/engine/puzzles/puzzle.ts";

/** What a line of the bank says. */
export interface BankLine {
  kind: PuzzleKind;
  /** The hits on ships afloat; 2 stands for more as well. */
  hits: number;
  /** The rating that it starts with. */
  difficulty: number;
  /** For `parsePosition`. It holds a whole fleet: never send it. */
  position: string;
}

/** A line as the bank has it. */
export function formatLine(
  { kind, hits, difficulty, position }: BankLine,
): string {
  return [kind, hits, difficulty, position].join(" ");
}

/** The inverse of `formatLine`. */
export function parseLine(line: string): BankLine {
  const [kind, hits, difficulty, position] = line.split(" ");
  return {
    kind: kind as PuzzleKind,
    hits: Number(hits),
    difficulty: Number(difficulty),
    position,
  };
}
