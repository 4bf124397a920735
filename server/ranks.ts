/** Sorts by score, highest first, and adds ranks from 1. Ties share a rank. */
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
