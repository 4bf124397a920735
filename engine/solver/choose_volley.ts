import { openCells } from "../match/volley.ts";
import type { Random } from "../random.ts";
import type { Rules } from "../rules.ts";
import type { Shot } from "../shot.ts";
import { bestOf, type Level, SCORERS } from "./choose_shot.ts";
import {
  EMPTY,
  gatherKnowledge,
  nameOfCell,
  OPEN_HIT,
  unknownCells,
} from "./knowledge.ts";

// Near a hit, a cell joins the volley if it scores this share of the best.
const WORTH_A_SHOT = 0.35;

/**
 * The computer's next `count` shots, all chosen before any result is known.
 * Good cells next to damaged ships come first. Each further shot assumes that
 * the earlier ones missed, which spreads them out.
 */
export function chooseVolley(
  level: Level,
  rules: Rules,
  shots: readonly Shot[],
  count: number,
  random: Random,
): string[] {
  const knowledge = gatherKnowledge(rules, shots);
  const states = knowledge.states.map((state) =>
    state === OPEN_HIT ? EMPTY : state
  );
  const search = { ...knowledge, states, openHits: new Map() };
  const chosen: string[] = [];
  const fireAt = (cell: number): void => {
    states[cell] = EMPTY;
    chosen.push(nameOfCell(cell, rules.size));
  };

  if (knowledge.openHits.size > 0) {
    const scores = SCORERS[level](knowledge, random);
    const least = WORTH_A_SHOT *
      Math.max(...unknownCells(search).map((cell) => scores[cell]));
    const worthy = (): number[] =>
      unknownCells(search).filter((cell) => scores[cell] >= least);
    while (chosen.length < count && worthy().length > 0) {
      fireAt(bestOf(worthy(), scores, random));
    }
  }
  while (chosen.length < count && unknownCells(search).length > 0) {
    fireAt(
      bestOf(unknownCells(search), SCORERS[level](search, random), random),
    );
  }
  // A volley needs all its shots, even if only known water is left.
  const spare = chosen.length < count ? openCells(rules, shots) : [];
  return [...new Set([...chosen, ...spare])].slice(0, count);
}
