import { CUSTOM } from "../../engine/custom_rules.ts";
import type { Rules } from "../../engine/rules.ts";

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
