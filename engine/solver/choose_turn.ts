import { cellNamed } from "../cell.ts";
import type { Terms } from "../match/terms.ts";
import { openCells, volleySize } from "../match/volley.ts";
import {
  cellsCovered,
  chargeAfter,
  FULL_CHARGE,
  weaponsIn,
} from "../match/weapons.ts";
import type { Random } from "../random.ts";
import type { Rules } from "../rules.ts";
import type { Shot, Weapon } from "../shot.ts";
import { chancesAlone, possibleBerths } from "./berths.ts";
import { bestOf, type Level, SCORERS } from "./choose_shot.ts";
import {
  EMPTY,
  gatherKnowledge,
  nameOfCell,
  numberOfCell,
  OPEN_HIT,
  unknownCells,
} from "./knowledge.ts";

/** What the computer does with a turn. */
export interface Turn {
  target: string[];
  weapon?: Weapon;
}

/** The computer's next turn in a duel, given its own shots and the other side's. */
export function chooseTurn(
  level: Level,
  terms: Terms,
  own: readonly Shot[],
  theirs: readonly Shot[],
  random: Random,
): Turn {
  const strike = chargeAfter(own) === FULL_CHARGE &&
    chooseStrike(level, terms, own, random);
  return strike ||
    {
      target: chooseVolley(
        level,
        terms.rules,
        own,
        volleySize(terms, own, theirs),
        random,
      ),
    };
}

/** The easy level fires a weapon anywhere, medium where most cells are open, and the others by the odds. */
function chooseStrike(
  level: Level,
  terms: Terms,
  shots: readonly Shot[],
  random: Random,
): Turn | undefined {
  const { rules } = terms;
  const knowledge = gatherKnowledge(rules, shots);
  // A single shot is the better way to finish off a damaged ship.
  if (knowledge.openHits.size > 0 && level !== "easy") return undefined;
  const open = openCells(rules, shots);
  const strikes = weaponsIn(terms).flatMap((weapon) =>
    open.map((at) => ({
      weapon,
      at,
      cells: cellsCovered(rules, open, weapon, cellNamed(at, rules.size)),
    }))
  ).filter(({ cells }) => cells.length > 0);
  if (strikes.length === 0) return undefined;

  const chances = chancesAlone(possibleBerths(knowledge), rules.size ** 2);
  const scores = Float64Array.from(strikes, ({ weapon, cells }) => {
    if (level === "easy") return 1;
    if (level === "medium") return cells.length;
    return expectedHits(
      weapon,
      cells.map((it) => chances[numberOfCell(it, rules.size)]),
    );
  });
  const { weapon, at } = strikes[bestOf([...strikes.keys()], scores, random)];
  return { weapon, target: [at] };
}

function expectedHits(weapon: Weapon, chances: number[]): number {
  // A torpedo stops at its first hit.
  return chances.reduce(
    (hits, chance) => hits + chance * (weapon === "torpedo" ? 1 - hits : 1),
    0,
  );
}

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
