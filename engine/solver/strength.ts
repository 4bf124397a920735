/**
 * Expert's mean on random fleets, by rule set, rounded from `bench strength`.
 */
export const USUAL_PAR: Partial<Record<string, number>> = {
  "classic": 44,
  "skirmish": 29,
  "sea-battle": 56,
};

/**
 * Expert's mean against the ghost, from `bench ghost`. It has only these rules.
 */
export const GHOST_PAR: Partial<Record<string, number>> = {
  classic: 62,
  skirmish: 41,
};
