import { type Cell, formatCell } from "../cell.ts";
import { readCell, splitCells } from "../parse_cell.ts";
import { placementCells } from "../placement.ts";
import type { Rules } from "../rules.ts";
import type { Shot, Weapon } from "../shot.ts";
import type { Decision, Objection } from "./commands.ts";
import type { GameState } from "./state.ts";
import { otherSide, type Side, type Terms } from "./terms.ts";
import { firesVolleys } from "./turns.ts";
import { openCells, volleySize } from "./volley.ts";
import {
  cellsCovered,
  chargeAfter,
  FULL_CHARGE,
  weaponsIn,
} from "./weapons.ts";

export function typedCell(text: string, size: number): Cell | Objection {
  const read = readCell(text, size);
  if (!("problem" in read)) return read;
  const to = formatCell({ x: size - 1, y: size - 1 });
  return { reason: `invalid_cell.${read.problem}`, text: read.part, to };
}

/** Decides on one turn's shots. If any cell is refused, none is fired. */
export function decideShot(
  state: GameState,
  side: Side,
  texts: readonly string[],
  weapon?: Weapon,
): Decision {
  const { phase, terms, sides } = state;
  const isSalvo = firesVolleys(terms);
  if (!isSalvo && texts.length > 1) {
    return { reason: "invalid_field.repeated", field: "target" };
  }
  if (phase.is === "over") {
    if (!sides[side].facts.timedOut) return { reason: "game_over" };
    // A game with no clock is cut short only by the end of its room's round.
    return { reason: terms.clock ? "game_over.time" : "game_over.round" };
  }
  if (phase.is === "placing") return { reason: "not_started" };
  if (phase.turn !== side) return { reason: "not_your_turn" };

  if (weapon) return decideStrike(state, side, weapon, texts[0] ?? "");
  const cells: string[] = [];
  for (const text of isSalvo ? texts.flatMap(splitCells) : texts) {
    const cell = openCell(terms.rules, sides[side].facts.shots, text);
    if (typeof cell !== "string") return cell;
    if (cells.includes(cell)) return { reason: "invalid_cell.twice", cell };
    cells.push(cell);
  }
  const count = volleySize(
    terms,
    sides[side].facts.shots,
    sides[otherSide(side)].facts.shots,
  );
  return cells.length === count
    ? [{ type: "fired", side, cells }]
    : { reason: "invalid_cell.volley", count, given: cells.length };
}

function decideStrike(
  { terms, sides }: GameState,
  side: Side,
  weapon: Weapon,
  text: string,
): Decision {
  const { shots } = sides[side].facts;
  const covered = strikeCells(terms, shots, weapon, text);
  if ("reason" in covered) return covered;
  const ships = sides[otherSide(side)].layout.flatMap(placementCells).map(
    formatCell,
  );
  const hit = weapon === "torpedo"
    ? covered.cells.findIndex((it) => ships.includes(it))
    : -1;
  const cells = hit < 0 ? covered.cells : covered.cells.slice(0, hit + 1);
  return [{ type: "fired", side, cells, weapon, aimedAt: covered.aimedAt }];
}

/** The cells that a weapon may reach if it is aimed at a typed cell, or why it cannot be fired. */
export function strikeCells(
  terms: Terms,
  shots: readonly Shot[],
  weapon: Weapon,
  text: string,
): { aimedAt: string; cells: string[] } | Objection {
  if (!weaponsIn(terms).includes(weapon)) {
    return { reason: "not_charged.no_weapon" };
  }
  const count = FULL_CHARGE - chargeAfter(shots);
  if (count > 0) return { reason: "not_charged", count };
  const aim = typedCell(text, terms.rules.size);
  if ("reason" in aim) return aim;
  const cells = cellsCovered(
    terms.rules,
    openCells(terms.rules, shots),
    weapon,
    aim,
  );
  return cells.length > 0
    ? { aimedAt: formatCell(aim), cells }
    : { reason: "already_fired.weapon" };
}

/** The name of a typed cell, if it can be fired at after these shots. */
export function openCell(
  rules: Rules,
  shots: readonly Shot[],
  text: string,
): string | Objection {
  const aim = typedCell(text, rules.size);
  if ("reason" in aim) return aim;
  const cell = formatCell(aim);
  if (rules.rocks?.includes(cell)) return { reason: "known_empty.rock", cell };
  const earlier = shots.find((shot) => shot.cell === cell);
  if (earlier) {
    const answer = earlier.result === "miss" ? "miss" : "hit";
    return { reason: `already_fired.${answer}`, cell };
  }
  return rules.shipsMayTouch || openCells(rules, shots).includes(cell)
    ? cell
    : { reason: "known_empty", cell };
}
