import type { Level } from "./choose_shot.ts";

/** Mean shots to clear a classic fleet, rounded from `bench strength`. */
export const MEAN_SHOTS: Record<Exclude<Level, "admiral">, number> = {
  easy: 62,
  medium: 51,
  hard: 45,
  expert: 44,
};

/** Expert's mean on random fleets, by rule set, from the same benchmark. */
export const USUAL_PAR: Partial<Record<string, number>> = {
  "classic": 44,
  "skirmish": 29,
  "sea-battle": 56,
};

/** Expert's mean against the ghost, from `bench ghost`. It has only these rules. */
export const GHOST_PAR: Partial<Record<string, number>> = {
  classic: 62,
  skirmish: 41,
};
