import { seededRandom } from "./random.ts";
import { type Rules, ships } from "./rules.ts";
import { possibleBerths } from "./solver/berths.ts";
import { gatherKnowledge } from "./solver/knowledge.ts";
import { Sampler } from "./solver/sampler.ts";

/** The id of every rule set that a player makes up. */
export const CUSTOM = "custom";

/** What a custom rule set can have. */
export const CUSTOM_LIMITS = {
  leastSize: 6,
  mostSize: 12,
  mostShips: 10,
} as const;

// The class names of ships of length 1 to 4. Any longer ship is a carrier.
const CLASSES = ["boat", "destroyer", "cruiser", "battleship"];

// `randomLayout` redraws a fleet until no ships clash. If at least this share
// of draws is legal, that takes a few milliseconds and never gives up.
const LEAST_SHARE_LEGAL = 1 / 10_000;
const SAMPLES = 1000;

/** Why a fleet cannot be played, with the parameters of its message. */
export type FleetProblem =
  | { reason: "invalid_field.ship_too_long"; length: number; size: number }
  | {
    reason: "invalid_field.cannot_fit" | "invalid_field.crowded";
    size: number;
  };

/** A rule set with ships of these lengths, longest first. */
export function customRules(
  size: number,
  lengths: readonly number[],
  shipsMayTouch: boolean,
): Rules {
  // This runs in browsers too, the oldest of which lack `Map.groupBy` and `toSorted`.
  const byClass = new Map<string, number[]>();
  for (const length of [...lengths].sort((a, b) => b - a)) {
    const name = CLASSES[length - 1] ?? "carrier";
    byClass.set(name, [...byClass.get(name) ?? [], length]);
  }
  const fleet = [...byClass].flatMap(([name, lengths]) =>
    ships(name, 0, lengths.length).map((kind, index) => ({
      ...kind,
      length: lengths[index],
    }))
  );
  return {
    id: CUSTOM,
    name: "Custom",
    size,
    fleet,
    hitsNameShip: false,
    shipsMayTouch,
  };
}

/** Big cells and a quick game, for small children. */
export const LITTLE_RULES: Rules = customRules(6, [3, 2, 2], false);

/**
 * What stops a fleet from being placed fairly, if anything. The same rules
 * always get the same answer.
 */
export function fleetProblem(rules: Rules): FleetProblem | undefined {
  const { size, fleet, shipsMayTouch } = rules;
  const length = Math.max(...fleet.map(({ length }) => length));
  if (length > size) {
    return { reason: "invalid_field.ship_too_long", length, size };
  }
  // A ship that may touch nothing takes half a cell more on every side.
  const margin = shipsMayTouch ? 0 : 1;
  const area = fleet.reduce(
    (sum, { length }) => sum + (length + margin) * (1 + margin),
    0,
  );
  if (area > (size + margin) ** 2) {
    return { reason: "invalid_field.cannot_fit", size };
  }

  const knowledge = gatherKnowledge(rules, []);
  const berths = possibleBerths(knowledge);
  const legal =
    new Sampler(knowledge, berths, seededRandom(CUSTOM)).draw(SAMPLES).total /
    SAMPLES;
  const all = berths.reduce((product, { length }) => product * length, 1);
  return legal / all < LEAST_SHARE_LEGAL
    ? { reason: "invalid_field.crowded", size }
    : undefined;
}
