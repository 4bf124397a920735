import { randomLayout } from "../../engine/placement.ts";
import { RULES } from "../../engine/rules.ts";
import { playOut } from "../../engine/solver/choose_shot.ts";
import { formatFleet } from "../../server/store/fleet_text.ts";

/** The record of a solo game that a computer level has played to the end. */
export function finishedRecord(
  visitor,
  random,
  level = "medium",
  rules = "classic",
) {
  const layout = randomLayout(RULES[rules], random);
  return {
    version: 1,
    rules,
    created: Date.now(),
    updated: Date.now(),
    seats: [
      { visitor, fleet: [], ready: true },
      { fleet: formatFleet(layout), ready: true },
    ],
    moves: playOut(level, RULES[rules], layout, random).map(({ cell }) => cell),
  };
}
