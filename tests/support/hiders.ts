// The styles of hiding, and the hunters, that docs/solver.md measures Admiral
// against.

import type { Random, Rules } from "@/engine/mod.ts";
import {
  type Layout,
  placementCells,
  randomLayout,
} from "@/engine/placement.ts";
import { beliefInEdgeBias } from "@/engine/solver/admiral.ts";
import type { Scorer } from "@/engine/solver/choose_shot.ts";
import { expertScores } from "@/engine/solver/expert.ts";
import { fleetExposure } from "@/engine/solver/exposure.ts";
import { maxBy } from "@/engine/solver/max_by.ts";
import { oddsAfter } from "@/engine/solver/odds.ts";

/** By name, a function that draws a fleet in that style. */
export function hidingStyles(
  rules: Rules,
  random: Random,
): Record<string, () => Layout> {
  const opening = oddsAfter(rules, []).chances.flat();
  const exposure = (layout: Layout) => fleetExposure(rules, layout, opening);
  const uniform = () => randomLayout(rules, random);
  const apart = () => {
    while (true) {
      const layout = uniform();
      if (pairsAt(layout, 1) === 0) return layout;
    }
  };
  const best =
    (count: number, draw: () => Layout, score: (layout: Layout) => number) =>
    () => maxBy(Array.from({ length: count }, draw), score);
  return {
    uniform,
    "edge": best(8, uniform, (it) => -exposure(it)),
    "far edge": best(40, apart, (it) => -exposure(it)),
    "centre": best(20, uniform, exposure),
    "packed": best(
      40,
      uniform,
      (it) => pairsAt(it, rules.shipsMayTouch ? 1 : 2),
    ),
  };
}

/** Expert, with each berth weighted by its exposure to the power −k. */
export function shyHunter(rules: Rules, k: number): Scorer {
  const belief = beliefInEdgeBias(rules, k);
  return (knowledge, random) => expertScores(knowledge, random, belief);
}

/** How many pairs of cells of different ships are this many steps apart. */
function pairsAt(layout: Layout, steps: number) {
  const ships = layout.map(placementCells);
  let pairs = 0;
  ships.forEach((cells, ship) => {
    for (const a of ships.slice(0, ship).flat()) {
      for (const b of cells) {
        if (Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === steps) pairs++;
      }
    }
  });
  return pairs;
}
