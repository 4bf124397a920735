import { TIME_ZONE_COOKIE } from "@/browser/update.ts";

const YEAR_SECONDS = 365 * 86_400;
let wasUnknown: boolean | undefined;

/**
 * Puts this device's time zone in a cookie. Returns true if the page was drawn
 * without knowing it.
 */
export function shareTimeZone(): boolean {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const cookie = `${TIME_ZONE_COOKIE}=${encodeURIComponent(timeZone)}`;
  wasUnknown ??= !document.cookie.split("; ").includes(cookie);
  document.cookie = `${cookie}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  return wasUnknown;
}
