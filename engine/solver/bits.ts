// Helpers for bit sets, which hold sets of ships and the cells of a line.

/** The lowest set bit, with all the others cleared. */
export function lowestBit(set: number): number {
  return set & -set;
}

export function lowestBitIndex(set: number): number {
  return 31 - Math.clz32(lowestBit(set));
}

export function countBits(set: number): number {
  // Sums of two bits, then of four, then of all four bytes, side by side.
  const twos = set - (set >> 1 & 0x55555555);
  const fours = (twos & 0x33333333) + (twos >> 2 & 0x33333333);
  return Math.imul(fours + (fours >> 4) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The bits at which a run of `length` set bits begins. */
export function runStarts(set: number, length: number): number {
  for (let step = 1; step < length; step++) set &= set >> 1;
  return set;
}
