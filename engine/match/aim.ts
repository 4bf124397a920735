import { type Cell, formatCell } from "../cell.ts";
import { readCell, splitCells } from "../parse_cell.ts";
import type { Rules } from "../rules.ts";
import type { Shot } from "../shot.ts";
import type { Decision, Objection } from "./commands.ts";
import type { GameState } from "./state.ts";
import { otherSide, type Side } from "./terms.ts";
import { openCells, volleySize } from "./volley.ts";

/** The cell that a player has typed, or the refusal for that text. */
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
): Decision {
  const { phase, terms, sides } = state;
  const isSalvo = terms.turns === "salvo";
  if (!isSalvo && texts.length > 1) {
    return { reason: "invalid_field.repeated", field: "target" };
  }
  if (phase.is === "over") {
    return {
      reason: sides[side].facts.timedOut ? "game_over.time" : "game_over",
    };
  }
  if (phase.is === "placing") return { reason: "not_started" };
  if (phase.turn !== side) return { reason: "not_your_turn" };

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

/** The name of a typed cell, if it can be fired at after these shots. */
export function openCell(
  rules: Rules,
  shots: readonly Shot[],
  text: string,
): string | Objection {
  const aim = typedCell(text, rules.size);
  if ("reason" in aim) return aim;
  const cell = formatCell(aim);
  const earlier = shots.find((shot) => shot.cell === cell);
  if (earlier) {
    const answer = earlier.result === "miss" ? "miss" : "hit";
    return { reason: `already_fired.${answer}`, cell };
  }
  return rules.shipsMayTouch || openCells(rules, shots).includes(cell)
    ? cell
    : { reason: "known_empty", cell };
}
