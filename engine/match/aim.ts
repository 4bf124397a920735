import { type Cell, formatCell } from "../cell.ts";
import { readCell } from "../parse_cell.ts";
import type { Decision, Refusal } from "./commands.ts";
import { huntBy, type State } from "./state.ts";
import type { Side } from "./terms.ts";

/** The cell that a player has typed, or the refusal for that text. */
export function typedCell(text: string, size: number): Cell | Refusal {
  const read = readCell(text, size);
  if (!("problem" in read)) return read;
  const to = formatCell({ x: size - 1, y: size - 1 });
  return { reason: `invalid_cell.${read.problem}`, text: read.part, to };
}

/** Decides on one shot. */
export function decideShot(state: State, side: Side, target: string): Decision {
  const { phase, terms, sides } = state;
  if (phase.is === "over") return { reason: "game_over" };
  if (phase.is === "placing") return { reason: "not_started" };
  if (phase.turn !== side) return { reason: "not_your_turn" };
  const aim = typedCell(target, terms.rules.size);
  if ("reason" in aim) return aim;

  const cell = formatCell(aim);
  const earlier = sides[side].facts.shots.find((shot) => shot.cell === cell);
  if (earlier) {
    const answer = earlier.result === "miss" ? "miss" : "hit";
    return { reason: `already_fired.${answer}`, cell };
  }
  if (!terms.rules.shipsMayTouch && huntBy(state, side).getRefusal(cell)) {
    return { reason: "known_empty", cell };
  }
  return [{ type: "fired", side, cells: [cell] }];
}
