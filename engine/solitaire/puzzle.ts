import { cellNamed, MAX_SIZE } from "../cell.ts";
import type { Berth } from "../solver/berths.ts";
import { numberOfCell } from "../solver/knowledge.ts";

/** What a given square can show. `top` is a ship's top end, and so on. */
export const PIECES = [
  "water",
  "boat",
  "middle",
  "top",
  "bottom",
  "left",
  "right",
] as const;

/** What a given square shows. */
export type Piece = typeof PIECES[number];

/** A Battleship Solitaire. Its ships never touch, not even at a corner. */
export interface Solitaire {
  size: number;
  /** The length of each ship. */
  ships: number[];
  /** The number of ship squares in each row, and in each column. */
  rows: number[];
  columns: number[];
  /** By cell name, the squares that are shown from the start. */
  given: Record<string, Piece>;
}

/** Throws a `RangeError` that names the cause, if a puzzle is malformed. */
export function checkSolitaire(puzzle: Solitaire): void {
  const { size, ships, rows, columns, given } = Object(puzzle) as Solitaire;
  checkNumber("size", size, 1, MAX_SIZE);
  if (!Array.isArray(ships) || ships.length === 0) {
    throw new RangeError("ships must list the length of at least one ship");
  }
  for (const length of ships) checkNumber("A ship's length", length, 1, size);
  for (const [name, counts] of Object.entries({ rows, columns })) {
    if (!Array.isArray(counts) || counts.length !== size) {
      throw new RangeError(`${name} must be a list of ${size} numbers`);
    }
    for (const count of counts) {
      checkNumber(`A number in ${name}`, count, 0, size);
    }
    if (sum(counts) !== sum(ships)) {
      throw new RangeError(
        `${name} add up to ${sum(counts)}, but the ships have ${
          sum(ships)
        } squares`,
      );
    }
  }
  if (typeof given !== "object" || given === null) {
    throw new RangeError("given must be a map from cells to pieces");
  }
  for (const [cell, piece] of Object.entries(given)) {
    cellNamed(cell, size);
    if (!PIECES.includes(piece)) {
      throw new RangeError(
        `Unknown piece "${piece}" at ${cell}: use ${PIECES.join(", ")}`,
      );
    }
  }
}

function checkNumber(
  name: string,
  value: number,
  least: number,
  most: number,
): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RangeError(
    `${name} must be a whole number from ${least} to ${most}, not ${
      JSON.stringify(value)
    }`,
  );
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, it) => total + it, 0);
}

/** The piece that a ship on these numbered cells shows at one of them. */
export function pieceAt(cells: readonly number[], cell: number): Piece {
  if (cells.length === 1) return "boat";
  const isAcross = cells[1] === cells[0] + 1;
  if (cell === cells[0]) return isAcross ? "left" : "top";
  if (cell === cells.at(-1)) return isAcross ? "right" : "bottom";
  return "middle";
}

/** The given pieces by cell number, which is `y * size + x`. */
export function givenPieces({ size, given }: Solitaire): Map<number, Piece> {
  return new Map(
    Object.entries(given).map((
      [cell, piece],
    ) => [numberOfCell(cell, size), piece]),
  );
}

/** Whether a ship in this berth would show the given pieces that it covers, and touch no others. */
export function agreesWithGiven(
  { cells, around }: Berth,
  given: ReadonlyMap<number, Piece>,
): boolean {
  return cells.every((cell) =>
    !given.has(cell) || given.get(cell) === pieceAt(cells, cell)
  ) &&
    around.every((cell) => (given.get(cell) ?? "water") === "water");
}
