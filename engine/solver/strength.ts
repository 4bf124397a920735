/** Par by rule set: the expert level's mean score in `bench strength`. */
export const USUAL_PAR: Partial<Record<string, number>> = {
  "classic": 44,
  "skirmish": 29,
  "sea-battle": 56,
};

/**
 * Par against the ghost, from `bench ghost`. The ghost plays only these rules.
 */
export const GHOST_PAR: Partial<Record<string, number>> = {
  classic: 62,
  skirmish: 41,
};
