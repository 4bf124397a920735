// Sets of ships, and of the cells in a line, are the bits of a number.

/** The first member of a set, as a set of one. */
export function lowestBit(set: number): number {
  return set & -set;
}

/** The place of a set's first member, from 0. */
export function lowestBitIndex(set: number): number {
  return 31 - Math.clz32(lowestBit(set));
}

/** How many members a set has. */
export function countBits(set: number): number {
  // Sums of two bits, then of four, then of all four bytes, side by side.
  const twos = set - (set >> 1 & 0x55555555);
  const fours = (twos & 0x33333333) + (twos >> 2 & 0x33333333);
  return Math.imul(fours + (fours >> 4) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The places at which `length` members in a row begin. */
export function runStarts(set: number, length: number): number {
  for (let step = 1; step < length; step++) set &= set >> 1;
  return set;
}
