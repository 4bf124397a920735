import { type Belief, EVEN_BELIEF, possibleBerths } from "./berths.ts";
import { cellNumbered, type Knowledge, OPEN_HIT } from "./knowledge.ts";

const STEPS = [[1, 0], [-1, 0], [0, 1], [0, -1]];

/** The easy level: it fires anywhere, but tries the cells beside a hit. */
export function easyScores(knowledge: Knowledge): Float64Array {
  return hitsInLine(knowledge).map((run) => Math.min(run, 1));
}

/** The medium level: it hunts on a chequerboard, and follows lines of hits. */
export function mediumScores(knowledge: Knowledge): Float64Array {
  return hitsInLine(knowledge).map((run, cell) => {
    const { x, y } = cellNumbered(cell, knowledge.rules.size);
    return run ? 1 + Math.min(run, 2) : (x + y) % 2;
  });
}

/**
 * The hard level: it counts the berths that cover each cell, multiplying a
 * berth's weight by 100 for each hit that it covers.
 */
export function densityScores(
  knowledge: Knowledge,
  belief: Belief = EVEN_BELIEF,
): Float64Array {
  const { states } = knowledge;
  const scores = new Float64Array(states.length);
  for (const berths of possibleBerths(knowledge)) {
    for (const berth of berths) {
      const { cells } = berth;
      let weight = belief(berth);
      for (const cell of cells) if (states[cell] === OPEN_HIT) weight *= 100;
      for (const cell of cells) scores[cell] += weight;
    }
  }
  return scores;
}

/** For each cell, the longest straight run of open hits that ends beside it. */
function hitsInLine(
  { openHits, states, rules: { size } }: Knowledge,
): Float64Array {
  const runs = new Float64Array(states.length);
  const inside = (at: number): boolean => at >= 0 && at < size;
  for (const hit of openHits.keys()) {
    for (const [dx, dy] of STEPS) {
      let { x, y } = cellNumbered(hit, size);
      let run = 0;
      while (inside(x) && inside(y) && states[y * size + x] === OPEN_HIT) {
        x += dx;
        y += dy;
        run++;
      }
      if (!inside(x) || !inside(y)) continue;
      runs[y * size + x] = Math.max(runs[y * size + x], run);
    }
  }
  return runs;
}
