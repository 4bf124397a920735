// The fields that choose a rule set, in a form or a query.
import * as v from "valibot";
import {
  CUSTOM,
  CUSTOM_LIMITS,
  customRules,
  fleetProblem,
  LITTLE_RULES,
} from "../engine/custom_rules.ts";
import { RULES, type Rules, RULES_IDS } from "../engine/rules.ts";
import {
  choice,
  type Fields,
  readFields,
  text,
  wholeNumber,
} from "../server/http/fields.ts";
import { Refusal } from "../server/refusal.ts";

const { leastSize, mostSize, mostShips } = CUSTOM_LIMITS;
const SEPARATORS = /[\s\p{P}\p{S}]+/u;

const RulesField = v.object({
  rules: choice([...RULES_IDS, "little", CUSTOM] as const),
});
const CustomFields = v.object({
  size: wholeNumber(leastSize, mostSize),
  ships: text,
  touching: choice(["yes", "no"]),
});

/**
 * The rule set that these fields name or describe, if any. A custom one is
 * classic where they are silent.
 */
export function readRules(fields: Fields): Rules | undefined {
  const { rules: id } = readFields(RulesField, fields);
  if (id === "little") return LITTLE_RULES;
  if (id !== CUSTOM) return id && RULES[id];
  const { size = RULES.classic.size, ships, touching } = readFields(
    CustomFields,
    fields,
  );
  const lengths = ships === undefined
    ? RULES.classic.fleet.map(({ length }) => length)
    : readLengths(ships);
  const rules = customRules(size, lengths, touching !== "no");
  const problem = fleetProblem(rules);
  if (problem) throw new Refusal(problem);
  return rules;
}

function readLengths(typed: string): number[] {
  const text = typed.normalize("NFKC").trim();
  const parts = text.split(SEPARATORS).filter(Boolean);
  const isNegative = /(^|[\s,;])[-−]\d/.test(text);
  if (
    parts.length === 0 || isNegative ||
    !parts.every((it) => /^0*[1-9]\d?$/.test(it))
  ) {
    throw new Refusal({ reason: "invalid_field.ships" });
  }
  if (parts.length > mostShips) {
    throw new Refusal({
      reason: "invalid_field.too_many_ships",
      count: mostShips,
    });
  }
  return parts.map(Number);
}
