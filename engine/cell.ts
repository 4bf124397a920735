/** A square of the board: `x` is its column and `y` its row, both from 0. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** The longest side that a rule set may have: one letter per row. */
export const MAX_SIZE = 26;

const NAMES: string[] = [];
const CELLS: Cell[] = [];
for (let y = 0; y < MAX_SIZE; y++) {
  for (let x = 0; x < MAX_SIZE; x++) {
    NAMES.push(`${rowLetter(y)}${x + 1}`);
    CELLS.push({ x, y });
  }
}

/** The letter of a row: 0 is "A". */
export function rowLetter(y: number): string {
  return String.fromCharCode(65 + y);
}

/**
 * The name of a cell: x = 4, y = 2 is "C5".
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { formatCell } from "@/engine/mod.ts";
 *
 * assert.equal(formatCell({ x: 4, y: 2 }), "C5");
 * ```
 */
export function formatCell({ x, y }: Cell): string {
  return NAMES[y * MAX_SIZE + x];
}

/** The cell with exactly this name, if it is on a board of this size. */
export function findCell(name: string, size: number): Cell | undefined {
  const digit = (at: number): number => name.charCodeAt(at) - 48;
  const column = name.length === 2 ? digit(1) : 10 * digit(1) + digit(2);
  const index = (name.charCodeAt(0) - 65) * MAX_SIZE + column - 1;
  const cell = NAMES[index] === name ? CELLS[index] : undefined;
  return cell && isOnBoard(cell, size) ? cell : undefined;
}

/** Like `findCell`, for names that a program made: a wrong one throws. */
export function cellNamed(name: string, size: number): Cell {
  const cell = findCell(name, size);
  if (cell) return cell;
  throw new RangeError(`"${name}" is not a cell of a ${size}×${size} board`);
}

/** Whether the cell lies on a square board of this size. */
export function isOnBoard({ x, y }: Cell, size: number): boolean {
  return x >= 0 && y >= 0 && x < size && y < size;
}

/** The cells that touch any of these, corners included, each listed once. */
export function cellsAround(cells: readonly Cell[], size: number): Cell[] {
  const seen = new Set(cells.map(({ x, y }) => y * size + x));
  const around: Cell[] = [];
  for (const cell of cells) {
    for (let y = cell.y - 1; y <= cell.y + 1; y++) {
      for (let x = cell.x - 1; x <= cell.x + 1; x++) {
        if (!isOnBoard({ x, y }, size) || seen.has(y * size + x)) continue;
        seen.add(y * size + x);
        around.push({ x, y });
      }
    }
  }
  return around;
}
