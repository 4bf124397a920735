// A classic position in 24 characters: a byte for each ship's first cell and
// direction, and then a bit for each cell that has been fired at.

import { huntFor } from "../game.ts";
import { DIRECTIONS, type Layout } from "../placement.ts";
import { RULES } from "../rules.ts";
import type { Shot } from "../shot.ts";
import { cellNumbered, nameOfCell, numberOfCell } from "../solver/knowledge.ts";

const { size, fleet } = RULES.classic;

/** Encodes a layout and the shots fired at it. */
export function formatPosition(layout: Layout, shots: readonly Shot[]): string {
  const fired = new Uint8Array(Math.ceil(size * size / 8));
  for (const shot of shots) {
    const cell = numberOfCell(shot.cell, size);
    fired[cell >> 3] |= 1 << cell % 8;
  }
  const ships = layout.map(({ x, y, direction }) =>
    2 * (y * size + x) + DIRECTIONS.indexOf(direction)
  );
  return btoa(String.fromCharCode(...ships, ...fired));
}

/** Decodes such a text into shots with their results. It returns no layout. */
export function parsePosition(text: string): Shot[] {
  const bytes = Array.from(atob(text), (it) => it.charCodeAt(0));
  const layout = fleet.map(({ length }, ship) => ({
    ...cellNumbered(bytes[ship] >> 1, size),
    length,
    direction: DIRECTIONS[bytes[ship] % 2],
  }));
  const hunt = huntFor(RULES.classic, layout);
  for (let cell = 0; cell < size * size; cell++) {
    if (bytes[fleet.length + (cell >> 3)] >> cell % 8 & 1) {
      hunt.shootTarget(nameOfCell(cell, size));
    }
  }
  return hunt.getShots();
}
