import { SYMMETRIES, transformCell } from "../symmetries.ts";
import { cellNumbered, EMPTY, type Knowledge, WRECK } from "./knowledge.ts";

/**
 * Averages values over cells that are mirror images in the current position.
 */
export function evenOutMirrors(
  { rules: { size }, states, openHits }: Knowledge,
  values: Float64Array,
): Float64Array {
  const cells = Array.from(states.keys());
  // For the ships afloat, a wreck blocks a cell just as a miss does.
  const stateOf = (cell: number): number =>
    states[cell] === WRECK ? EMPTY : states[cell];
  const images = SYMMETRIES.map((symmetry) =>
    cells.map((cell) => {
      const { x, y } = transformCell(cellNumbered(cell, size), size, symmetry);
      return y * size + x;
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
