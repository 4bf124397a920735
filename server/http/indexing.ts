// Which pages search engines may list. The others are private or by link only.

import { LANGUAGES } from "@/messages/languages.ts";
import { LANGUAGE_PARAMETER } from "@/server/identity/language.ts";

/** The paths that are the same for every newcomer. */
export const PUBLIC_PATHS = [
  "/",
  "/games",
  "/today",
  "/daily",
  "/puzzles",
  "/learn",
  "/odds",
  "/help",
  "/teachers",
  "/about",
];

/**
 * A public page's address in each language, and under "x-default" the one that
 * follows the browser.
 */
export function addressesOf(origin: string, path: string): Map<string, string> {
  return new Map([
    ["x-default", origin + path],
    ...LANGUAGES.map((code) =>
      [code, `${origin}${path}?${LANGUAGE_PARAMETER}=${code}`] as const
    ),
  ]);
}

/** Asks search engines not to list a page, unless it is public. */
export function setIndexing({ headers }: Response, path: string): void {
  if (
    headers.get("content-type")?.startsWith("text/html") &&
    !PUBLIC_PATHS.includes(path)
  ) {
    headers.set("x-robots-tag", "noindex");
  }
}
