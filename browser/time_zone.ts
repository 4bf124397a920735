import { TIME_ZONE_COOKIE } from "@/browser/update.ts";

const YEAR_SECONDS = 365 * 86_400;

/** Tells the server this device's time zone. True if that is news to it. */
export function shareTimeZone(): boolean {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const cookie = `${TIME_ZONE_COOKIE}=${encodeURIComponent(timeZone)}`;
  const isNews = !document.cookie.split("; ").includes(cookie);
  document.cookie = `${cookie}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  return isNews;
}
