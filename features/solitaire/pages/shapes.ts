// How the marked squares are drawn.

import { customRules } from "@/engine/custom_rules.ts";
import type { Rules } from "@/engine/rules.ts";
import {
  finishedShips,
  type Grid,
  markBeside,
  SEA,
  SHIP,
} from "@/engine/solitaire/grid.ts";
import type { Piece } from "@/engine/solitaire/puzzle.ts";
import { fullLine } from "@/engine/solitaire/simple_rules.ts";
import { reasonOut } from "@/engine/solitaire/step.ts";
import type { Berth } from "@/engine/solver/berths.ts";

const ENDS = [["left", 1, 0], ["right", -1, 0], ["top", 0, 1], [
  "bottom",
  0,
  -1,
]] as const;

/** The shapes of a grid's ships. */
export interface Shapes {
  /** The rules whose fleet has the drawings. */
  rules: Rules;
  /** The finished ships. Each has its `index` in the fleet, and is `isSpare` if the fleet has no more of its length. */
  ships: { berth: Berth; index: number; isSpare: boolean }[];
  /** The shape of a ship square that is part of no finished ship. */
  pieceOf(cell: number): Piece | "ship";
}

/** Works out the shapes. Nobody has to mark the water in a full line before their ships take shape. */
export function shapesOf(marked: Grid): Shapes {
  const grid = reasonOut(marked, [fullLine]);
  const { size, ships: lengths } = grid.puzzle;
  const rules = customRules(size, lengths, false);
  const ships: Shapes["ships"] = [];
  for (const berth of finishedShips(grid)) {
    const fitting = [...rules.fleet.keys()].filter((it) =>
      rules.fleet[it].length === berth.cells.length
    );
    const index = fitting.find((it) =>
      !ships.some(({ index }) => index === it)
    );
    if (fitting.length > 0) {
      ships.push({
        berth,
        index: index ?? fitting[0],
        isSpare: index === undefined,
      });
    }
  }
  const pieceOf = (cell: number): Piece | "ship" =>
    grid.given.get(cell) ??
      ENDS.find(([, dx, dy]) =>
        markBeside(grid, cell, dx, dy) === SHIP &&
        markBeside(grid, cell, -dx, -dy) === SEA
      )?.[0] ??
      "ship";
  return { rules, ships, pieceOf };
}
