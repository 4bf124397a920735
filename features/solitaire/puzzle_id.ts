// An id spells out its puzzle, as in "easy-403102-312022-a1l-c1t-f6o": the level,
// the rows, the columns, and then each given square. So nothing is stored for it.

import { type Random, secureRandom, seededRandom } from "@/engine/random.ts";
import {
  LEVEL_FLEETS,
  SOLITAIRE_LEVELS,
  type SolitaireLevel,
} from "@/engine/solitaire/levels.ts";
import { makeSolitaire } from "@/engine/solitaire/make.ts";
import {
  checkSolitaire,
  type Piece,
  PIECES,
  type Solitaire,
} from "@/engine/solitaire/puzzle.ts";

const PIECE_LETTERS: Record<Piece, string> = {
  water: "w",
  boat: "o",
  middle: "m",
  top: "t",
  bottom: "b",
  left: "l",
  right: "r",
};

// Monday's is easy and the weekend's is hardest. The list begins with Sunday.
const LEVELS_BY_WEEKDAY = [
  "expert",
  "easy",
  "medium",
  "medium",
  "hard",
  "hard",
  "expert",
] as const;

/** A Solitaire of one of the site's levels. */
export interface NamedSolitaire extends Solitaire {
  id: string;
  level: SolitaireLevel;
}

export function newPuzzleId(
  level: SolitaireLevel,
  random: Random = secureRandom,
): string {
  return formatId(level, makeSolitaire(level, random));
}

export function levelOn(date: string): SolitaireLevel {
  return LEVELS_BY_WEEKDAY[new Date(date).getUTCDay()];
}

/** The id of a date's puzzle. It follows from the date alone, so a browser can make it offline. */
export function dailyPuzzleId(date: string): string {
  return newPuzzleId(levelOn(date), seededRandom(`solitaire ${date}`));
}

function formatId(
  level: SolitaireLevel,
  { rows, columns, given }: Solitaire,
): string {
  const lines = [rows, columns].map((counts) =>
    counts.map((it) => it.toString(36)).join("")
  );
  const pieces = Object.entries(given).map(([cell, piece]) =>
    cell.toLowerCase() + PIECE_LETTERS[piece]
  );
  return [level, ...lines, ...pieces.sort()].join("-");
}

/** The puzzle that an id spells out, if it is well formed. It may still have no solution, or several. */
export function parseId(id: string): NamedSolitaire | undefined {
  const [name, rows = "", columns = "", ...pieces] = id.split("-");
  const level = SOLITAIRE_LEVELS.find((it) => it === name);
  if (!level) return undefined;
  const counts = (digits: string): number[] =>
    [...digits].map((it) => parseInt(it, 36));
  const puzzle = {
    ...LEVEL_FLEETS[level],
    rows: counts(rows),
    columns: counts(columns),
    given: Object.fromEntries(pieces.map((text) => [
      text.slice(0, -1).toUpperCase(),
      PIECES.find((it) => text.endsWith(PIECE_LETTERS[it]))!,
    ])),
  };
  try {
    checkSolitaire(puzzle);
  } catch {
    return undefined;
  }
  // Each puzzle has only one id, so that it counts only once.
  return formatId(level, puzzle) === id ? { id, level, ...puzzle } : undefined;
}
