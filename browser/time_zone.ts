import { TIME_ZONE_COOKIE } from "@/browser/update.ts";

const YEAR_SECONDS = 365 * 86_400;

/** Puts this device's time zone in a cookie. Returns true if it has changed. */
export function shareTimeZone(): boolean {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const cookie = `${TIME_ZONE_COOKIE}=${encodeURIComponent(timeZone)}`;
  const isNews = !document.cookie.split("; ").includes(cookie);
  document.cookie = `${cookie}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  return isNews;
}
