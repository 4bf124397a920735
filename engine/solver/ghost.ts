// The ghost fleet has no fixed position. It always has some layout that fits
// its answers so far, and switches to another whenever that avoids a hit.

import type { Layout } from "../placement.ts";
import type { Rules, ShipKind } from "../rules.ts";
import type { Shot } from "../shot.ts";
import {
  allBerths,
  type Berth,
  fits,
  freeLines,
  placementOf,
  possibleBerths,
  toggleBerth,
} from "./berths.ts";
import { tallyExactly } from "./count_layouts.ts";
import {
  gatherKnowledge,
  type Knowledge,
  nameOfCell,
  numberOfCell,
  OPEN_HIT,
} from "./knowledge.ts";

/**
 * The ghost's layout for a shot at this cell. It prefers a miss, then a hit,
 * then a sinking, and among equals the answer that leaves the most layouts.
 */
export function dodge(
  rules: Rules,
  shots: readonly Shot[],
  cell: string,
): Layout {
  for (const answers of answersTo(gatherKnowledge(rules, shots), cell)) {
    const [best] = answers.map((answer) => {
      const after = [...shots, answer];
      return { after, ...tallyExactly(gatherKnowledge(rules, after)) };
    }).sort((a, b) => b.total - a.total);
    if (best?.total > 0) return layoutGiving(rules, best.after);
  }
  throw new RangeError("No fleet gives these answers");
}

/** The misses, hits and sinkings that a shot might be answered with. */
function answersTo(
  { rules, afloat, states }: Knowledge,
  cell: string,
): Shot[][] {
  const { size } = rules;
  const fired = numberOfCell(cell, size);
  const hits = rules.hitsNameShip
    ? afloat.map(({ ship }): Shot => ({ cell, result: "hit", ship }))
    : [{ cell, result: "hit" } as const];
  const sinkings = afloat.flatMap(({ ship, length }) =>
    allBerths(size, length)
      .filter(({ cells }) =>
        cells.includes(fired) &&
        cells.every((it) => it === fired || states[it] === OPEN_HIT)
      )
      .map(({ cells }): Shot => ({
        cell,
        result: "sunk",
        ship,
        cells: cells.map((it) => nameOfCell(it, size)),
      }))
  );
  return [[{ cell, result: "miss" }], hits, sinkings];
}

/** Finds one layout that fits these shots. At least one must exist. */
function layoutGiving(rules: Rules, shots: readonly Shot[]): Layout {
  const knowledge = gatherKnowledge(rules, shots);
  const { size, fleet } = rules;
  const berths = possibleBerths(knowledge);
  const free = freeLines(knowledge);
  const laid = new Map<ShipKind, Berth>();

  /** Covers the open hits first, and then lays the ships left over. */
  function layRest(): boolean {
    const hit = [...knowledge.openHits.keys()]
      .find((cell) => free[Math.floor(cell / size)] >> cell % size & 1);
    const unlaid = knowledge.afloat.filter((kind) => !laid.has(kind));
    for (const kind of hit === undefined ? unlaid.slice(0, 1) : unlaid) {
      for (const berth of berths[knowledge.afloat.indexOf(kind)]) {
        if (
          !fits(free, berth) || hit !== undefined && !berth.cells.includes(hit)
        ) continue;
        toggleBerth(free, berth);
        laid.set(kind, berth);
        if (layRest()) return true;
        laid.delete(kind);
        toggleBerth(free, berth);
      }
    }
    return hit === undefined && unlaid.length === 0;
  }

  layRest();
  return fleet.map((kind) => {
    const sinking = shots.find(({ result, ship }) =>
      result === "sunk" && ship === kind.ship
    );
    const cells = sinking?.cells?.map((name) => numberOfCell(name, size)) ??
      laid.get(kind)!.cells;
    return placementOf({ cells }, size);
  });
}
