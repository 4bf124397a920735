import { CUSTOM } from "@/engine/custom_rules.ts";
import type { Rules } from "@/engine/rules.ts";
import { readRules } from "@/handlers/read_rules.ts";
import type { RequestState } from "@/server/http/context.ts";
import { type Fields, firstText } from "@/server/http/fields.ts";
import { lastChoices } from "@/server/identity/last_choices.ts";
import { Refusal } from "@/server/refusal.ts";

const BLANK = { size: "8", ships: "4, 3, 2, 2", touching: "yes", clock: "" };

/**
 * The "New game" form filled with these fields, and otherwise with the player's
 * last choices.
 */
export function fillForm(state: RequestState, given: Fields): FilledForm {
  const fields: FilledForm["fields"] = { ...BLANK, ...lastChoices(state) };
  for (const name of FORM_FIELDS) {
    fields[name] = firstText(given, name) ?? fields[name];
  }
  const form = {
    fields,
    opponent: firstText(given, "opponent"),
    level: firstText(given, "rank"),
    isOpen: "rules" in given,
  };
  try {
    return { ...form, custom: readRules(state, { ...fields, rules: CUSTOM })! };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...form, custom: { problem: error.translate(state.t) } };
  }
}

/**
 * If the posted custom rules are invalid, the address of the filled-in form.
 */
export function formUrlIfRefused(state: RequestState): string | undefined {
  const { fields, custom, opponent, level } = fillForm(state, state.form);
  if (state.form.rules !== CUSTOM || !("problem" in custom)) return undefined;
  return `/games?${new URLSearchParams({
    ...fields,
    ...opponent !== undefined && { opponent },
    ...level && { rank: level },
  })}#custom`;
}

/** The fields of the "New game" form. */
const FORM_FIELDS = [
  "rules",
  "size",
  "ships",
  "touching",
  "turns",
  "clock",
] as const;

/**
 * The form's values, and the rules or the error that its custom fields give.
 */
export interface FilledForm {
  fields: Record<typeof FORM_FIELDS[number], string>;
  /** Who it is to be against, if the player has said so already. */
  opponent?: string;
  /** The character who was selected. */
  level?: string;
  /** Whether the options are expanded. */
  isOpen: boolean;
  custom: Rules | { problem: string };
}
