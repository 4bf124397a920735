import { cellNamed, formatCell, MAX_SIZE } from "../../engine/cell.ts";
import {
  lastCell,
  type Layout,
  placementBetween,
  randomLayout,
} from "../../engine/placement.ts";
import { secureRandom } from "../../engine/random.ts";
import { RULES, type RulesId } from "../../engine/rules.ts";

/** A layout as it is stored: each ship's first and last cell, "B2-B5". */
export function formatFleet(layout: Layout): string[] {
  return layout.map((it) => `${formatCell(it)}-${formatCell(lastCell(it))}`);
}

/** The inverse of `formatFleet`. Throws on any other text. */
export function parseFleet(fleet: readonly string[]): Layout {
  return fleet.map((ship) => {
    const dash = ship.indexOf("-");
    return placementBetween(
      cellNamed(ship.slice(0, dash), MAX_SIZE),
      cellNamed(ship.slice(dash + 1), MAX_SIZE),
    );
  });
}

/** A new, unpredictable fleet in its stored form. */
export function randomFleet(rules: RulesId): string[] {
  return formatFleet(randomLayout(RULES[rules], secureRandom));
}
