import { cellNumbered, EMPTY, type Knowledge, WRECK } from "./knowledge.ts";

/** The eight ways to turn or flip a square, as whether to swap and mirror its axes. */
const MOVES = Array.from({ length: 8 }, (_, move) => ({
  swaps: (move & 1) !== 0,
  mirrorsX: (move & 2) !== 0,
  mirrorsY: (move & 4) !== 0,
}));

/** Gives cells that the answers cannot tell apart the mean of their values. */
export function evenOutMirrors(
  { rules: { size }, states, openHits }: Knowledge,
  values: Float64Array,
): Float64Array {
  const cells = Array.from(states.keys());
  // To a ship afloat, a wreck is as good as a miss.
  const stateOf = (cell: number): number =>
    states[cell] === WRECK ? EMPTY : states[cell];
  const images = MOVES.map(({ swaps, mirrorsX, mirrorsY }) =>
    cells.map((cell) => {
      const { x, y } = cellNumbered(cell, size);
      const column = mirrorsX ? size - 1 - x : x;
      const row = mirrorsY ? size - 1 - y : y;
      return swaps ? column * size + row : row * size + column;
    })
  ).filter((image) =>
    cells.every((cell) =>
      stateOf(cell) === stateOf(image[cell]) &&
      openHits.get(cell) === openHits.get(image[cell])
    )
  );
  if (images.length === 1) return values;
  // Added in one order, so that mirror images agree to the last digit.
  return values.map((_, cell) =>
    images.map((image) => image[cell]).sort((a, b) => a - b)
      .reduce((sum, it) => sum + values[it], 0) / images.length
  );
}
