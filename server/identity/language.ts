import { LANGUAGES } from "../../messages/languages.ts";
import { english, type Words } from "../../messages/words.ts";
import { type RequestState, wantsJson } from "../http/context.ts";
import { preferences } from "../http/preferences.ts";

const COOKIE = "battleship-language";

/**
 * The words to answer in: the language that was chosen, else the browser's
 * favourite among ours. Programs get English, whoever runs them.
 */
export function wordsOf(
  request: Request,
  cookies: RequestState["cookies"],
): Words {
  if (wantsJson(request)) return english;
  const accepted = preferences(request.headers.get("accept-language"));
  const code = [cookies[COOKIE] ?? "", ...accepted]
    .map((tag) => tag.split("-")[0])
    .find((code) => LANGUAGES.has(code));
  return code ? LANGUAGES.get(code)! : english;
}

/** Remembers a language in this browser. */
export function chooseLanguage(state: RequestState, code: string): void {
  state.newCookies[COOKIE] = code;
}
