import { LRUCache } from "lru-cache";

/** One day in milliseconds. */
export const DAY = 86_400_000;

/** How long a game is kept after its latest change. */
export const GAME_DAYS = 180;

/** How long a game is kept if it has one player and fewer than three shots. */
export const UNPLAYED_DAYS = 7;

/** How long the cookie and a player's totals last; browsers allow no more. */
export const PLAYER_DAYS = 400;

const formatters = new LRUCache<string, Intl.DateTimeFormat>({ max: 100 });

/** The UTC day of a moment or an ISO date, counted from 1970. */
export function dayNumber(time: number | string): number {
  return Math.floor(new Date(time).getTime() / DAY);
}

/** The date of a day's number, such as "2027-01-31". */
export function isoDate(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

/** A time zone's name, if it is a real one. `Intl` would also take any offset, such as "+23:59". */
export function realZone(name = ""): string | undefined {
  if (!/^[A-Za-z][\w+/-]{0,60}$/.test(name)) return undefined;
  try {
    formatterFor(name);
    return name;
  } catch {
    return undefined;
  }
}

/** Shifts a time so that, read as UTC, it is the local time in a zone. */
export function wallClock(time: number, timeZone: string | undefined): number {
  return timeZone
    ? Date.parse(`${formatterFor(timeZone).format(time).replace(" ", "T")}Z`)
    : time;
}

function formatterFor(timeZone: string): Intl.DateTimeFormat {
  // Swedish writes a date and time as ISO does, with a space between them.
  const formatter = formatters.get(timeZone) ??
    new Intl.DateTimeFormat("sv", {
      timeZone,
      dateStyle: "short",
      timeStyle: "medium",
    });
  formatters.set(timeZone, formatter);
  return formatter;
}
