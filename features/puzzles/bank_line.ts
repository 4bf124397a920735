import type { PuzzleKind } from "@/engine/puzzles/puzzle.ts";

/** The fields of one line of bank.json. */
export interface BankLine {
  kind: PuzzleKind;
  /** How many hits there are on ships still afloat; 2 means two or more. */
  hits: number;
  /** The rating that it starts with. */
  difficulty: number;
  /** For `parsePosition`. It holds a whole fleet: never send it. */
  position: string;
}

/** Writes a puzzle as a line of bank.json. */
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
