import { randomLayout } from "@/engine/placement.ts";
import { RULES } from "@/engine/rules.ts";
import { playOut } from "@/engine/solver/choose_shot.ts";
import { newGame, soloSetup } from "@/server/games/setup.ts";

/** The cells that a middling player fires at a random fleet, and that fleet. */
export function playedHunt(random, level = "medium", rules = "classic") {
  const layout = randomLayout(RULES[rules], random);
  const cells = playOut(level, RULES[rules], layout, random).map(({ cell }) =>
    cell
  );
  return { layout, cells };
}

/** The record of a solo game that a computer level has played to the end. */
export function finishedRecord(
  player,
  random,
  level = "medium",
  rules = "classic",
) {
  const { layout, cells } = playedHunt(random, level, rules);
  const setup = soloSetup(player, RULES[rules], undefined, layout);
  setup.events.push(
    ...cells.map((cell) => ({ type: "fired", side: 0, cells: [cell] })),
  );
  return {
    ...newGame({ features: [], now: Date.now }, "", setup).stored,
    version: 2,
  };
}
