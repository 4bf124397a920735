/** One ship of a fleet. `ship` is its id and `name` what players call it. */
export interface ShipKind {
  readonly ship: string;
  readonly name: string;
  readonly length: number;
}

/** A rule set: a square board, a fleet, and what a shot tells. */
export interface Rules {
  readonly id: string;
  readonly name: string;
  readonly size: number;
  readonly fleet: readonly ShipKind[];
  /** Whether every hit names its ship, and not only the one that sinks it. */
  readonly hitsNameShip: boolean;
  /** Whether ships may lie side by side or corner to corner. */
  readonly shipsMayTouch: boolean;
  /** Cells where no ship lies and no shot is fired. */
  readonly rocks?: readonly string[];
}

/** The ids of the built-in rule sets. */
export const RULES_IDS = ["classic", "skirmish", "sea-battle"] as const;

/** The id of a built-in rule set. */
export type RulesId = typeof RULES_IDS[number];

/** Ships of one class, numbered if there are several. */
export function ships(name: string, length: number, count = 1): ShipKind[] {
  return Array.from({ length: count }, (_, index) => ({
    ship: count === 1 ? name : `${name}-${index + 1}`,
    name,
    length,
  }));
}

/**
 * The built-in rule sets by id.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { RULES } from "@/engine/mod.ts";
 *
 * assert.equal(RULES.skirmish.size, 8);
 * ```
 */
export const RULES: Readonly<Record<RulesId, Rules>> = {
  classic: {
    id: "classic",
    name: "Classic",
    size: 10,
    fleet: [
      ...ships("carrier", 5),
      ...ships("battleship", 4),
      ...ships("cruiser", 3),
      ...ships("submarine", 3),
      ...ships("destroyer", 2),
    ],
    hitsNameShip: false,
    shipsMayTouch: true,
  },
  skirmish: {
    id: "skirmish",
    name: "Skirmish",
    size: 8,
    fleet: [
      ...ships("minesweeper", 2),
      ...ships("frigate", 3),
      ...ships("cruiser", 4),
      ...ships("battleship", 5),
    ],
    hitsNameShip: true,
    shipsMayTouch: true,
  },
  "sea-battle": {
    id: "sea-battle",
    name: "Sea Battle",
    size: 10,
    fleet: [
      ...ships("battleship", 4),
      ...ships("cruiser", 3, 2),
      ...ships("destroyer", 2, 3),
      ...ships("boat", 1, 4),
    ],
    hitsNameShip: false,
    shipsMayTouch: false,
  },
};

/** A rule set, given either whole or by its id. */
export function resolveRules(rules: Rules | RulesId): Rules {
  if (typeof rules !== "string") return rules;
  if (Object.hasOwn(RULES, rules)) return RULES[rules];
  throw new RangeError(`Unknown rules "${rules}": use ${RULES_IDS.join(", ")}`);
}

/** The class of the ship with this id, such as "cruiser" for "cruiser-2". */
export function shipClass({ fleet }: Rules, id: string): string {
  return fleet.find(({ ship }) => ship === id)?.name ?? id;
}
