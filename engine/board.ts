import type { Cell } from "./cell.ts";
import { requireDimensions, type Ship } from "./ship.ts";

/** What the grid holds where there is no ship. */
export const WATER = -1;

const MAX_SHIPS = 10;

/** The cells that a ship covers with its top left corner at (sx, sy). */
export function shipCells(ship: Ship, sx: number, sy: number): Cell[] {
  const cells: Cell[] = [];
  for (let y = 0; y < ship.getWidth(); y++) {
    for (let x = 0; x < ship.getLength(); x++) {
      cells.push({ x: sx + x, y: sy + y });
    }
  }
  return cells;
}

/**
 * A grid that holds up to ten ships. It knows nothing of shots or rules.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Board, Ship } from "@/engine/mod.ts";
 *
 * const board = new Board(8, 8);
 * assert.ok(board.addShip(new Ship(1, 3, 1), 0, 0));
 * assert.ok(!board.addShip(new Ship(2, 2, 1), 2, 0), "that cell is taken");
 * ```
 */
export class Board {
  readonly #width: number;
  readonly #height: number;
  readonly #ids: number[];
  readonly #ships = new Map<number, Ship>();

  constructor(width: number, height: number) {
    requireDimensions("board", width, height);
    this.#width = width;
    this.#height = height;
    this.#ids = new Array<number>(width * height).fill(WATER);
  }

  /**
   * Puts a ship's top left corner at (sx, sy). False, with nothing changed, if
   * the board is full, a cell is off it or occupied, or the id is taken.
   */
  addShip(ship: Ship, sx: number, sy: number): boolean {
    const id = ship.getID();
    if (this.#ships.size >= MAX_SHIPS) return false;
    if (id === WATER || this.#ships.has(id)) return false;
    const right = sx + ship.getLength() - 1;
    const bottom = sy + ship.getWidth() - 1;
    if (!this.#contains(sx, sy) || !this.#contains(right, bottom)) return false;
    const cells = shipCells(ship, sx, sy);
    if (cells.some(({ x, y }) => this.getCell(x, y) !== WATER)) return false;

    for (const { x, y } of cells) this.#ids[y * this.#width + x] = id;
    this.#ships.set(id, ship);
    return true;
  }

  /** A copy of the grid: rows (`[y][x]`) of ship ids, -1 for water. */
  getGrid(): number[][] {
    return Array.from(
      { length: this.#height },
      (_, y) => this.#ids.slice(y * this.#width, (y + 1) * this.#width),
    );
  }

  /** The id of the ship at (x, y); -1 for water and beyond the edge. */
  getCell(x: number, y: number): number {
    return this.#contains(x, y) ? this.#ids[y * this.#width + x] : WATER;
  }

  /** Hits that ship once and says whether it sank. False for an unknown id. */
  checkDestroyedShip(id: number): boolean {
    const ship = this.#ships.get(id);
    ship?.takeHit();
    return ship?.getRemainingCells() === 0;
  }

  #contains(x: number, y: number): boolean {
    return Number.isInteger(x) && Number.isInteger(y) &&
      x >= 0 && y >= 0 && x < this.#width && y < this.#height;
  }
}
