/** The Battleship engine: pure, with no I/O and no dependencies. */

export { Board } from "./board.ts";
export { type Cell, formatCell } from "./cell.ts";
export { Game } from "./game.ts";
export { parseCell, type ParsedCell } from "./parse_cell.ts";
export { type Random, seededRandom } from "./random.ts";
export { RULES, type Rules, type RulesId } from "./rules.ts";
export { Ship } from "./ship.ts";
export { type Shot, ShotCode, type ShotRefusal } from "./shot.ts";
export { chooseShot, type Level } from "./solver/choose_shot.ts";
export { countLayouts, type LayoutCounts } from "./solver/count_layouts.ts";

export type { SolitaireLevel } from "./solitaire/levels.ts";
export { makeSolitaire } from "./solitaire/make.ts";
export type { Solitaire } from "./solitaire/puzzle.ts";
export { solveSolitaire } from "./solitaire/solve.ts";
