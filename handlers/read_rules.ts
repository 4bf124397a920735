// The fields that choose a rule set, in a form or a query.

import { LRUCache } from "lru-cache";
import * as v from "valibot";
import {
  CUSTOM,
  CUSTOM_LIMITS,
  customRules,
  type FleetProblem,
  fleetProblem,
  LITTLE_RULES,
} from "@/engine/custom_rules.ts";
import { RULES, type Rules } from "@/engine/rules.ts";
import { RULES_NAMES, rulesQuery } from "@/server/games/rules_fields.ts";
import {
  choice,
  type Fields,
  readFields,
  text,
  wholeNumber,
} from "@/server/http/fields.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";

const { leastSize, mostSize, mostShips } = CUSTOM_LIMITS;
const verdicts = new LRUCache<string, FleetProblem | false>({ max: 1000 });
const SEPARATORS = /[\s\p{P}\p{S}]+/u;

const RulesField = v.object({ rules: choice(RULES_NAMES) });
const CustomFields = v.object({
  size: wholeNumber(leastSize, mostSize),
  ships: text,
  touching: choice(["yes", "no"]),
});

/**
 * The rule set that these fields name or describe, if any. Missing fields of
 * custom rules default to classic.
 */
export function readRules(
  context: RequestContext,
  fields: Fields,
): Rules | undefined {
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
  const problem = verdictOnFleet(context, rules);
  if (problem) throw new Refusal(problem);
  return rules;
}

/**
 * Checks whether a custom fleet fits. That is slow, so the result is cached and
 * the time counts against the player's CPU quota.
 */
function verdictOnFleet(
  context: RequestContext,
  rules: Rules,
): FleetProblem | undefined {
  const name = rulesQuery(rules);
  if (!verdicts.has(name)) {
    const start = performance.now();
    verdicts.set(name, fleetProblem(rules) ?? false);
    context.services.cpuQuota.charge(context, performance.now() - start);
  }
  return verdicts.get(name) || undefined;
}

function readLengths(typed: string): number[] {
  const text = typed.normalize("NFKC").trim();
  if (/\d\s*[×x*·]\s*\d/i.test(text)) {
    throw new Refusal({ reason: "invalid_field.ships_multiplied" });
  }
  // "5.4.3" is a list of ships, but "3.5" is a fraction.
  if (/\d\.\d/.test(text) && !/^\d+(\.\d+){2,}\.?$/.test(text)) {
    throw new Refusal({ reason: "invalid_field.ships_fraction" });
  }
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
