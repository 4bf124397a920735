import { CUSTOM, LITTLE_RULES } from "@/engine/custom_rules.ts";
import { type Rules, RULES_IDS } from "@/engine/rules.ts";

/** A rule set as the fields of a form, a query or JSON. */
export function rulesFields(
  { id, size, fleet, shipsMayTouch }: Rules,
): Record<string, string> {
  if (id !== CUSTOM) return { rules: id };
  const ships = fleet.map(({ length }) => length).join();
  return {
    rules: id,
    size: String(size),
    ships,
    touching: shipsMayTouch ? "yes" : "no",
  };
}

/** The same as a query, without its "?". */
export function rulesQuery(rules: Rules): string {
  return String(new URLSearchParams(rulesFields(rules)));
}

export const RULES_NAMES = [...RULES_IDS, "little", CUSTOM] as const;

/** The `rules` value for a rule set. Little is stored as custom rules. */
export function rulesName(rules: Rules): string {
  return rules.id === CUSTOM && rulesQuery(rules) === rulesQuery(LITTLE_RULES)
    ? "little"
    : rules.id;
}

/**
 * What stands for a rule set in a game's title: its name, or a custom board's
 * size.
 */
export function rulesLabel(rules: Rules): string {
  const name = rulesName(rules);
  return name === CUSTOM ? `${rules.size}×${rules.size}` : name;
}
