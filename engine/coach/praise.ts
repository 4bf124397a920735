import { inEntries } from "../match/weapons.ts";
import type { Shot } from "../shot.ts";
import { maxBy } from "../solver/max_by.ts";
import { type Position, shareOfBest, verdictOn } from "../solver/review.ts";

/** The best thing done in a game, and the shot at which it began, from 1. */
export type Praise =
  & { shot: number }
  & (
    /** Sank a ship with no miss after its first hit. */
    | { kind: "sinking"; ship: string }
    /** Fired this many shots running at or near the likeliest cell. */
    | { kind: "run"; count: number }
    /** Failing those, the shot that was best aimed. */
    | { kind: "shot" }
  );

const SHORTEST_RUN = 4;
const SHORTEST_SHIP = 3;
// When comparing feats, each cell of a clean sinking is worth this many shots
// of a run.
const RUN_PER_CELL = 2;

/**
 * Picks the best thing that the player did; undefined if they fired no shot.
 */
export function findPraise(
  shots: readonly Shot[],
  positions: readonly Position[],
): Praise | undefined {
  const feats: [merit: number, praise: Praise][] = [];
  let run = 0;
  const entries = inEntries(shots);
  entries.forEach(([{ ship, cells = [], weapon }], index) => {
    if (weapon) return void (run = 0);
    const share = shareOfBest(positions[index]);
    feats.push([share + positions[index].chance / 100, {
      kind: "shot",
      shot: index + 1,
    }]);
    run = ["likeliest", "close"].includes(verdictOn(share)) ? run + 1 : 0;
    if (run >= SHORTEST_RUN) {
      feats.push([run, { kind: "run", shot: index + 2 - run, count: run }]);
    }
    if (cells.length < SHORTEST_SHIP) return;
    const first = entries.findIndex((it) =>
      it.some(({ cell }) => cells.includes(cell))
    );
    if (
      entries.slice(first, index).flat().some(({ result, weapon }) =>
        result === "miss" || weapon
      )
    ) return;
    feats.push([cells.length * RUN_PER_CELL, {
      kind: "sinking",
      shot: first + 1,
      ship: ship!,
    }]);
  });
  return feats.length > 0 ? maxBy(feats, ([merit]) => merit)[1] : undefined;
}
