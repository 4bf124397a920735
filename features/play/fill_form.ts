import { CUSTOM } from "@/engine/custom_rules.ts";
import type { Rules } from "@/engine/rules.ts";
import { LEVELS } from "@/engine/solver/choose_shot.ts";
import { readRules } from "@/handlers/read_rules.ts";
import type { RequestState } from "@/server/http/context.ts";
import { type Fields, firstText } from "@/server/http/fields.ts";
import { lastChoices } from "@/server/identity/last_choices.ts";
import { Refusal } from "@/server/refusal.ts";

/** The pages behind Play's choices, by the `with` in their address. */
const OPPONENT_PAGES = ["computer", "friend", "group", "solo"] as const;

export type OpponentPage = typeof OPPONENT_PAGES[number];

const FORM_FIELDS = [
  "rules",
  "size",
  "ships",
  "touching",
  "turns",
  "clock",
  "when",
  "rank",
  "name",
  "labels",
] as const;
// The form travels in an address, which has a limit. No valid value is this long.
const LONGEST_ECHO = 130;
const BLANK = {
  size: "8",
  ships: "4, 3, 2, 2",
  touching: "yes",
  clock: "",
  when: "now",
  rank: "",
  name: "",
  labels: "",
};

/** The values of the form on one of those pages, and the rules or the error that its custom fields give. */
export interface FilledForm {
  /** Absent until the player has said who to play. */
  page?: OpponentPage;
  fields: Record<typeof FORM_FIELDS[number], string>;
  /** Whether the rules are expanded. */
  isOpen: boolean;
  custom: Rules | { problem: string };
}

/** The form filled with these fields, and otherwise with the player's last choices. */
export function fillForm(state: RequestState, given: Fields): FilledForm {
  const opponent = firstText(given, "opponent");
  // The form suggests the next character, and not the last.
  const fields: FilledForm["fields"] = {
    ...BLANK,
    ...lastChoices(state),
    rank: "",
  };
  if (LEVELS.some((it) => it === opponent)) fields.rank = opponent!;
  if (opponent === "local") fields.when = "device";
  for (const name of FORM_FIELDS) {
    fields[name] = firstText(given, name)?.slice(0, LONGEST_ECHO) ??
      fields[name];
  }
  const page = OPPONENT_PAGES.find((it) => it === given.with) ??
    pageFor(opponent, given);
  const form = {
    page,
    fields,
    isOpen: given.rules === CUSTOM || "size" in given,
  };
  try {
    return { ...form, custom: readRules(state, { ...fields, rules: CUSTOM })! };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...form, custom: { problem: error.translate(state.t) } };
  }
}

/** The page for an address that has a new game's fields, but no `with`. */
function pageFor(
  opponent: string | undefined,
  given: Fields,
): OpponentPage | undefined {
  if (opponent === "friend" || opponent === "local") return "friend";
  if (opponent === "challengers") return "group";
  if (opponent || "rank" in given) return "computer";
  return "rules" in given ? "solo" : undefined;
}

/** The address of the posted form, as it was filled in. */
export function filledFormUrl(state: RequestState): string {
  const { fields, page = "solo" } = fillForm(state, state.form);
  return `/games?${new URLSearchParams({ with: page, ...fields })}`;
}

/** If the posted custom rules are invalid, the address of the filled-in form. */
export function formUrlIfRefused(state: RequestState): string | undefined {
  const isRefused = state.form.rules === CUSTOM &&
    "problem" in fillForm(state, state.form).custom;
  return isRefused ? `${filledFormUrl(state)}#custom` : undefined;
}
