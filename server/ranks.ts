/** Entrants with the greatest merit first, each with their place from 1. Equals share a place, and keep their order. */
export function withRanks<Entrant>(
  entrants: readonly Entrant[],
  scoreOf: (entrant: Entrant) => number,
): (Entrant & { rank: number })[] {
  const sorted = entrants.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  const scores = sorted.map(scoreOf);
  return sorted.map((it, at) => ({
    ...it,
    rank: scores.indexOf(scores[at]) + 1,
  }));
}
