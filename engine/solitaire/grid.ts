import { allBerths, type Berth, cellOnLine } from "../solver/berths.ts";
import { cellNumbered } from "../solver/knowledge.ts";
import { givenPieces, type Piece, pieceAt, type Solitaire } from "./puzzle.ts";

/** What a square is marked as. A whole grid of these can be stored as one string. */
export type Mark = typeof BLANK | typeof SEA | typeof SHIP;

/** The mark of a square that has not been decided. */
export const BLANK = "_";

/** The mark of water. */
export const SEA = "w";

/** The mark of a ship's square. */
export const SHIP = "s";

/** A Solitaire that is being solved. Cells are numbered `y * size + x`. */
export interface Grid {
  readonly puzzle: Solitaire;
  readonly given: ReadonlyMap<number, Piece>;
  /** The rows and then the columns, each with the ship squares that it must have. */
  readonly lines: readonly { cells: number[]; count: number }[];
  readonly marks: readonly Mark[];
}

/** A puzzle with these marks, such as "__ws…". A given square keeps its own. */
export function gridOf(puzzle: Solitaire, marks = ""): Grid {
  const { size, rows, columns } = puzzle;
  const given = givenPieces(puzzle);
  return {
    puzzle,
    given,
    lines: [...rows, ...columns].map((count, line) => ({
      count,
      cells: rows.map((_, along) => cellOnLine(line, along, size)),
    })),
    marks: Array.from({ length: size * size }, (_, cell) => {
      if (given.has(cell)) return given.get(cell) === "water" ? SEA : SHIP;
      return marks[cell] === SEA ? SEA : marks[cell] === SHIP ? SHIP : BLANK;
    }),
  };
}

/** The grid with one mark on these cells, apart from any that are given. */
export function withMark(
  grid: Grid,
  cells: readonly number[],
  mark: Mark,
): Grid {
  const marks = [...grid.marks];
  for (const cell of cells) if (!grid.given.has(cell)) marks[cell] = mark;
  return { ...grid, marks };
}

/** Those of these cells that are still blank. */
export function blankAmong(
  { marks }: Grid,
  cells: readonly number[],
): number[] {
  return cells.filter((cell) => marks[cell] === BLANK);
}

/** How many more ship squares a line needs. It is negative if there are too many. */
export function needOf({ lines, marks }: Grid, line: number): number {
  let need = lines[line].count;
  for (const cell of lines[line].cells) if (marks[cell] === SHIP) need--;
  return need;
}

/** The cell that is `dx` to the right of another and `dy` below it, or -1 if that is off the board. */
export function neighbour(
  { puzzle: { size } }: Grid,
  cell: number,
  dx: number,
  dy: number,
): number {
  const [x, y] = [cell % size + dx, Math.floor(cell / size) + dy];
  return x < 0 || y < 0 || x >= size || y >= size ? -1 : y * size + x;
}

/** The mark on that neighbour. Beyond the board's edge there is only water. */
export function markBeside(
  grid: Grid,
  cell: number,
  dx: number,
  dy: number,
): Mark {
  const other = neighbour(grid, cell, dx, dy);
  return other < 0 ? SEA : grid.marks[other];
}

export function cornersOf(grid: Grid, cell: number): number[] {
  return [
    neighbour(grid, cell, -1, -1),
    neighbour(grid, cell, 1, -1),
    neighbour(grid, cell, -1, 1),
    neighbour(grid, cell, 1, 1),
  ].filter((it) => it >= 0);
}

/** Every straight run of ship squares. A square on its own is a run of one. */
export function runsIn(grid: Grid): Berth[] {
  const { marks, puzzle: { size } } = grid;
  const runs: Berth[] = [];
  marks.forEach((mark, first) => {
    if (
      mark !== SHIP || markBeside(grid, first, -1, 0) === SHIP ||
      markBeside(grid, first, 0, -1) === SHIP
    ) return;
    const [dx, dy] = markBeside(grid, first, 0, 1) === SHIP ? [0, 1] : [1, 0];
    let length = 1;
    while (markBeside(grid, first, dx * length, dy * length) === SHIP) length++;
    const { x, y } = cellNumbered(first, size);
    const [line, start] = dy ? [size + x, y] : [y, x];
    runs.push(allBerths(size, length)[line * (size - length + 1) + start]);
  });
  return runs;
}

/** The runs that are whole ships, because water, the edge or a given end stops them from growing. */
export function finishedShips(grid: Grid): Berth[] {
  return runsIn(grid).filter(({ cells, line, around }) => {
    if (around.some((cell) => grid.marks[cell] === SHIP)) return false;
    const isClosed = (cell: number, dx: number, dy: number): boolean =>
      markBeside(grid, cell, dx, dy) === SEA ||
      grid.given.get(cell) === pieceAt(cells, cell);
    const [first, last] = [cells[0], cells[cells.length - 1]];
    const isClosedAcross = isClosed(first, -1, 0) && isClosed(last, 1, 0);
    const isClosedDown = isClosed(first, 0, -1) && isClosed(last, 0, 1);
    if (cells.length === 1) return isClosedAcross && isClosedDown;
    return line < grid.puzzle.size ? isClosedAcross : isClosedDown;
  });
}
