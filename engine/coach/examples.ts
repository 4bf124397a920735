// A small position for each kind of lesson. The coach itself says what is wrong
// in it, so that the examples cannot teach anything that a review would not.
import { RULES, type Rules } from "../rules.ts";
import type { Shot } from "../shot.ts";
import { gatherKnowledge } from "../solver/knowledge.ts";
import { oddsAfter } from "../solver/odds.ts";
import { type Fault, findFault, type LessonKind } from "./faults.ts";

/** One cruiser on five by five. */
export const EXAMPLE_RULES: Rules = {
  ...RULES.classic,
  size: 5,
  fleet: [RULES.classic.fleet[2]],
};

const POSITIONS: Record<
  LessonKind,
  { misses: string[]; hits: string[]; cell: string }
> = {
  "no-fit": { misses: ["A3", "B2", "C1"], hits: [], cell: "A2" },
  "left-wounded": { misses: ["A1", "E2"], hits: ["C3"], cell: "E5" },
  "misread-wounded": { misses: ["A4", "C1"], hits: ["C2", "C3"], cell: "B3" },
  "too-dense": { misses: ["B2", "A4"], hits: [], cell: "B3" },
  "open-water": { misses: ["B2", "D2"], hits: [], cell: "E5" },
};

/** A poor shot at `cell` after these shots, what is wrong with it, and a better one. */
export function exampleOf(
  kind: LessonKind,
): { shots: Shot[]; cell: string; better: string; fault: Fault } {
  const { misses, hits, cell } = POSITIONS[kind];
  const shots = [
    ...misses.map((cell): Shot => ({ cell, result: "miss" })),
    ...hits.map((cell): Shot => ({ cell, result: "hit" })),
  ];
  const better = oddsAfter(EXAMPLE_RULES, shots).cell;
  return {
    shots,
    cell,
    better,
    fault: findFault(
      gatherKnowledge(EXAMPLE_RULES, shots),
      misses,
      cell,
      better,
    )!,
  };
}
