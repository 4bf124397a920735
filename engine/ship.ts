/**
 * A rectangular ship that counts its own damage.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Ship } from "@/engine/mod.ts";
 *
 * const ship = new Ship(1, 3, 1);
 * ship.takeHit();
 * assert.equal(ship.getRemainingCells(), 2);
 * ```
 */
export class Ship {
  readonly #id: number;
  readonly #length: number;
  readonly #width: number;
  #remainingCells: number;

  /** `length` is its horizontal cells and `width` its vertical cells. */
  constructor(id: number, length: number, width: number) {
    requireDimensions("ship", length, width);
    this.#id = id;
    this.#length = length;
    this.#width = width;
    this.#remainingCells = length * width;
  }

  /** The id that marks its cells on a board. */
  getID(): number {
    return this.#id;
  }

  /** Its horizontal cells. */
  getLength(): number {
    return this.#length;
  }

  /** Its vertical cells. */
  getWidth(): number {
    return this.#width;
  }

  /** The hits that it can still take; 0 once it has sunk. */
  getRemainingCells(): number {
    return this.#remainingCells;
  }

  /** Takes one hit. A sunk ship stays at 0. */
  takeHit(): void {
    if (this.#remainingCells > 0) this.#remainingCells--;
  }
}

/** Throws unless both sides are whole numbers of cells, 1 or more. */
export function requireDimensions(
  what: string,
  across: number,
  down: number,
): void {
  const whole = Number.isInteger(across) && Number.isInteger(down);
  if (!whole || across < 1 || down < 1) {
    throw new RangeError(`A ${what} cannot measure ${across}×${down} cells`);
  }
}
