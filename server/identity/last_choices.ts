// The terms of a player's last duel, for the buttons that start one at a press.
// They are kept in a cookie, so that drawing those buttons costs no read.

import * as v from "valibot";
import { CUSTOM } from "@/engine/custom_rules.ts";
import { TURN_RULES } from "@/engine/match/terms.ts";
import { LEVELS } from "@/engine/solver/choose_shot.ts";
import {
  RULES_NAMES,
  rulesFields,
  rulesName,
} from "@/server/games/rules_fields.ts";
import type { GameRequest } from "@/server/games/start.ts";
import type { RequestState } from "@/server/http/context.ts";

const COOKIE = "battleship-choices";

const Choices = v.object({
  rules: v.fallback(v.picklist(RULES_NAMES), "classic"),
  size: v.optional(v.string()),
  ships: v.optional(v.string()),
  touching: v.optional(v.string()),
  turns: v.fallback(v.picklist(TURN_RULES), "alternate"),
  rank: v.fallback(v.optional(v.picklist(LEVELS)), undefined),
});

/** The options that a player last chose, or else the defaults. */
export type LastChoices = v.InferOutput<typeof Choices>;

export function lastChoices({ cookies }: RequestState): LastChoices {
  return v.parse(
    Choices,
    Object.fromEntries(new URLSearchParams(cookies[COOKIE])),
  );
}

/** Keeps the choices of a game that a page has just started. */
export function rememberChoices(
  state: RequestState,
  { opponent, rules, turns }: GameRequest,
): void {
  const { rank: lastRank, ...last } = lastChoices(state);
  const rank = LEVELS.find((it) => it === opponent) ?? lastRank;
  state.newCookies[COOKIE] = String(
    new URLSearchParams({
      // A custom fleet is kept while other rules are played.
      ...last,
      ...rulesName(rules) === CUSTOM && rulesFields(rules),
      rules: rulesName(rules),
      turns: opponent ? turns : last.turns,
      ...rank && { rank },
    }),
  );
}

/** Deletes the cookie with the last choices. */
export function forgetChoices(state: RequestState): void {
  if (COOKIE in state.cookies) state.newCookies[COOKIE] = "";
}
