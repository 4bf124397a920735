// The ways of taking turns. The rules in which they differ are in this table.

import type { Shot } from "../shot.ts";
import type { Terms } from "./terms.ts";

interface WayOfTakingTurns {
  /** Whether only one side fires, at a fleet that never fires back. */
  isHunt: boolean;
  /** The results after which the same side fires again. */
  firesAgainAfter: readonly Shot["result"][];
  /** Whether a turn is one shot for each of the side's ships afloat. */
  firesVolleys: boolean;
  /** Whether misses charge a weapon. */
  hasWeapons: boolean;
}

const ONE_SHOT_EACH = {
  isHunt: false,
  firesAgainAfter: [],
  firesVolleys: false,
  hasWeapons: false,
};

const WAYS: Record<Terms["turns"], WayOfTakingTurns> = {
  solo: {
    ...ONE_SHOT_EACH,
    isHunt: true,
    firesAgainAfter: ["miss", "hit", "sunk"],
  },
  alternate: ONE_SHOT_EACH,
  streak: { ...ONE_SHOT_EACH, firesAgainAfter: ["hit", "sunk"] },
  salvo: { ...ONE_SHOT_EACH, firesVolleys: true },
  weapons: { ...ONE_SHOT_EACH, hasWeapons: true },
};

type WithTurns = Pick<Terms, "turns">;

export const isHunt = ({ turns }: WithTurns): boolean => WAYS[turns].isHunt;
export const firesVolleys = ({ turns }: WithTurns): boolean =>
  WAYS[turns].firesVolleys;
export const hasWeapons = ({ turns }: WithTurns): boolean =>
  WAYS[turns].hasWeapons;

export function firesSingly(terms: WithTurns): boolean {
  return !firesVolleys(terms) && !hasWeapons(terms);
}

export function firesAgainAfter(
  { turns }: WithTurns,
  result: Shot["result"],
): boolean {
  return WAYS[turns].firesAgainAfter.includes(result);
}
