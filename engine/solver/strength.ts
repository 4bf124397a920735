import type { RulesId } from "../rules.ts";
import type { Level } from "./choose_shot.ts";

/** Mean shots to clear a fleet, rounded from `deno task bench strength`. */
export const MEAN_SHOTS: Record<RulesId, Record<Level, number>> = {
  "classic": { easy: 62, medium: 51, hard: 45, expert: 44 },
  "skirmish": { easy: 40, medium: 34, hard: 30, expert: 29 },
  "sea-battle": { easy: 60, medium: 58, hard: 58, expert: 56 },
};
