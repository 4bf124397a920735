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

// A cell near a hit is worth a shot of the volley from this share of the best.
const WORTH_A_SHOT = 0.35;

/**
 * The computer's next `count` shots, all chosen before any is answered. The
 * good cells round wounded ships come first. The rest search, each as if all
 * before it had missed, which is what spreads them out.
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
  // A volley must be whole even if the cells that remain are surely water.
  const spare = chosen.length < count ? openCells(rules, shots) : [];
  return [...new Set([...chosen, ...spare])].slice(0, count);
}
