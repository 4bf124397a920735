import {
  DRAFT_FIELDS,
  type GameDraft,
} from "../../components/new_game/game_draft.ts";
import { CUSTOM } from "../../engine/custom_rules.ts";
import type { State } from "../../server/http/context.ts";
import { type Fields, firstText } from "../../server/http/fields.ts";
import { lastChoices } from "../../server/identity/last_choices.ts";
import { Refusal } from "../../server/refusal.ts";
import { readRules } from "./read_rules.ts";

const BLANK = { size: "8", ships: "4, 3, 2, 2", touching: "yes", clock: "" };

/** The "New game" form filled with these fields, and otherwise with the player's last choices. */
export function draftFrom(state: State, given: Fields): GameDraft {
  const { level, ...last } = lastChoices(state);
  const fields: GameDraft["fields"] = { ...BLANK, ...last, opponent: level };
  for (const name of DRAFT_FIELDS) {
    fields[name] = firstText(given, name) ?? fields[name];
  }
  try {
    return { fields, custom: readRules({ ...fields, rules: CUSTOM })! };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { fields, custom: { problem: error.inWords(state.t) } };
  }
}
