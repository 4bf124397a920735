/**
 * One way to divide the ships between across and down. The smaller set, the
 * `few`, is tried in every berth. The others lie at right angles to them.
 */
export interface Split {
  readonly few: readonly number[];
  readonly fewLieDown: boolean;
  /** Every subset of the parallel ships, ascending, so the last is all. */
  readonly groups: readonly number[];
  /** How many splits this one stands for, as equal ships can swap roles. */
  copies: number;
}

/** The splits of a group of ships, whose lengths are given by bit number. */
export function splits(ships: number, lengths: readonly number[]): Split[] {
  const lengthsOf = (group: number): number[] =>
    lengths.filter((_, ship) => group & 1 << ship);
  const distinct = new Map<string, Split>();
  for (const down of subsets(ships)) {
    // A one-cell ship has no direction; it is counted as lying across.
    if (lengthsOf(down).includes(1)) continue;
    const across = ships - down;
    const fewLieDown = lengthsOf(down).length <= lengthsOf(across).length;
    const key = String(lengthsOf(down).sort());
    const twin = distinct.get(key);
    if (twin) twin.copies++;
    else {
      distinct.set(key, {
        few: lengthsOf(fewLieDown ? down : across),
        fewLieDown,
        groups: subsets(fewLieDown ? across : down),
        copies: 1,
      });
    }
  }
  return [...distinct.values()];
}

function subsets(group: number): number[] {
  const all = [0];
  for (let part = 1; part <= group; part++) {
    if ((part & group) === part) all.push(part);
  }
  return all;
}
