/** Entrants with the greatest merit first, each with their place from 1. Equals share a place, and keep their order. */
export function withPlaces<Entrant>(
  entrants: readonly Entrant[],
  meritOf: (entrant: Entrant) => number,
): (Entrant & { place: number })[] {
  const sorted = entrants.toSorted((a, b) => meritOf(b) - meritOf(a));
  const merits = sorted.map(meritOf);
  return sorted.map((it, at) => ({
    ...it,
    place: merits.indexOf(merits[at]) + 1,
  }));
}
