import { dayNumber, isoDate } from "@/server/days.ts";
import { localTime, type RequestContext } from "@/server/services.ts";

const FIRST_DAILY = dayNumber("2026-12-25");

/** The number of a date's daily board; the first is 1. */
export function dailyNumber(date: string): number {
  return dayNumber(date) - FIRST_DAILY + 1;
}

/** The date of the daily board with this number. */
export function dailyDate(number: number): string {
  return isoDate(FIRST_DAILY + number - 1);
}

/** The player's own date. */
export function today(context: RequestContext): string {
  return isoDate(dayNumber(localTime(context)));
}
