// A set of puzzles' ids as the bits of one number, in hex: under 1 KB for the
// whole bank.

export function hasId(set: string, id: number): boolean {
  const digit = set.at(-1 - (id >> 2)) ?? "0";
  return (parseInt(digit, 16) >> id % 4 & 1) === 1;
}

export function withIds(set: string, ...ids: number[]): string {
  return ids.reduce((bits, id) => bits | 1n << BigInt(id), BigInt(`0x${set}`))
    .toString(16);
}

/** The ids in a set, least first. */
export function idsIn(set: string): number[] {
  return Array.from({ length: 4 * set.length }, (_, id) => id).filter((id) =>
    hasId(set, id)
  );
}
