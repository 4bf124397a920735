// The terms of a player's last duel, for the buttons that start one at a press.
// They are kept in a cookie, so that drawing those buttons costs no read.
import * as v from "valibot";
import { CUSTOM } from "../../engine/custom_rules.ts";
import { TURN_RULES } from "../../engine/match/terms.ts";
import { RULES_IDS } from "../../engine/rules.ts";
import { LEVELS } from "../../engine/solver/choose_shot.ts";
import { rulesFields } from "../games/rules_fields.ts";
import type { GameRequest } from "../games/start.ts";
import type { RequestState } from "../http/context.ts";

const COOKIE = "battleship-choices";

const Choices = v.object({
  level: v.fallback(v.picklist(LEVELS), "medium"),
  rules: v.fallback(v.picklist([...RULES_IDS, CUSTOM]), "classic"),
  size: v.optional(v.string()),
  ships: v.optional(v.string()),
  touching: v.optional(v.string()),
  turns: v.fallback(v.picklist(TURN_RULES), "alternate"),
});

/** What a player last chose, or else the usual. */
export type LastChoices = v.InferOutput<typeof Choices>;

/** The choices in this request's cookie. */
export function lastChoices({ cookies }: RequestState): LastChoices {
  return v.parse(
    Choices,
    Object.fromEntries(new URLSearchParams(cookies[COOKIE])),
  );
}

/** Keeps the choices of a duel that a page has just started. */
export function rememberChoices(
  state: RequestState,
  { opponent, rules, turns }: GameRequest,
): void {
  const level = LEVELS.find((it) => it === opponent) ??
    lastChoices(state).level;
  state.newCookies[COOKIE] = String(
    new URLSearchParams({ level, ...rulesFields(rules), turns }),
  );
}

/** Removes them. */
export function forgetChoices(state: RequestState): void {
  if (COOKIE in state.cookies) state.newCookies[COOKIE] = "";
}
