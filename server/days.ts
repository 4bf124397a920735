/** One day in milliseconds. */
export const DAY = 86_400_000;

/** How long a game is kept after its latest change. */
export const GAME_DAYS = 180;

/** How long the cookie and a player's totals last; browsers allow no more. */
export const PLAYER_DAYS = 400;

/** The UTC day of a moment, counted from 1970. */
export function dayNumber(time: number): number {
  return Math.floor(time / DAY);
}

/** The UTC date of a moment, such as "2027-01-31". */
export function isoDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
