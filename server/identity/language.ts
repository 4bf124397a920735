import { LRUCache } from "lru-cache";
import type { Terms } from "@/engine/match/terms.ts";
import { english, LANGUAGES, translatorIn } from "@/messages/languages.ts";
import { createTranslator, type Translator } from "@/messages/translator.ts";
import { negotiate, wantsJson } from "@/server/http/accept.ts";
import type { RequestState } from "@/server/http/context.ts";

/** The query parameter that gives a page an address in each language. */
export const LANGUAGE_PARAMETER = "lang";

const COOKIE = "battleship-language";
const scripts = new LRUCache<string, string>({ max: 100 });

/**
 * The translator for a request: the chosen language, or else the browser's
 * preferred one among ours. JSON is always in English.
 */
export function translatorFor(
  request: Request,
  cookies: RequestState["cookies"],
): Translator {
  if (wantsJson(request)) return english;
  const accepted = negotiate(request, "accept-language").languages();
  return [cookies[COOKIE] ?? "", ...accepted].map((tag) =>
    translatorForTag(tag.toLowerCase())
  ).find(Boolean) ?? english;
}

/**
 * The translator for a language tag, if ours uses the same script as the tag.
 */
function translatorForTag(tag: string): Translator | undefined {
  const [code] = tag.split("-");
  if (!LANGUAGES.includes(code)) return undefined;
  const words = translatorIn(code);
  if (!/^\w{2}(-[a-z]{4})?(-[a-z]{2})?$/.test(tag)) return words;
  return scriptOf(tag) === scriptOf(words.language) ? words : undefined;
}

function scriptOf(tag: string): string | undefined {
  if (!scripts.has(tag)) {
    scripts.set(tag, new Intl.Locale(tag).maximize().script);
  }
  return scripts.get(tag);
}

/** Remembers a language in this browser. */
export function chooseLanguage(state: RequestState, code: string): void {
  state.newCookies[COOKIE] = code;
}

/** The code of the language that an address names, if we have it. */
export function languageAt({ searchParams }: URL): string | undefined {
  const code = searchParams.get(LANGUAGE_PARAMETER) ?? "";
  return LANGUAGES.includes(code) ? code : undefined;
}

const withAxes = new LRUCache<string, Translator>({ max: 100 });

/** Makes the rest of a request name squares as (x, y), if these terms ask for that. JSON keeps its letters. */
export function adoptLabels(
  state: RequestState,
  { labels, rules: { size } }: Pick<Terms, "labels" | "rules">,
): void {
  if (!labels) return;
  const { language, messages } = state.t;
  const name = `${language} ${size}`;
  if (!withAxes.has(name)) {
    withAxes.set(name, createTranslator(language, messages, size));
  }
  state.t = withAxes.get(name)!;
}
