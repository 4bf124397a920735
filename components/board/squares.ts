import { cellNamed, cellsAround, formatCell } from "../../engine/cell.ts";
import { RULES, type RulesId } from "../../engine/rules.ts";
import type { Shot } from "../../engine/shot.ts";
import type { Odds } from "../../engine/solver/odds.ts";
import type { ShipView } from "../../server/games/view.ts";
import { percent, shipName } from "../words.ts";

const HEAT_LEVELS = 5;

/** How one cell is drawn and named. */
export interface Square {
  cell: string;
  /** Its CSS classes. */
  look: string;
  /** Its state in words; empty for unguessed water. */
  state: string;
  /** True until the answers have said what is there. */
  open: boolean;
  /** What is written on it. */
  text?: string;
  /** The CSS classes of a hull that starts here. */
  hull?: string;
  /** The place in the fleet of a ship that is shown here. */
  ship?: number;
}

/** What there is to draw on one board. */
export interface Chart {
  rules: RulesId;
  shots: readonly Shot[];
  /** Ships that have `cells` are drawn; sunk ones are drawn in any case. */
  fleet?: readonly ShipView[];
  odds?: Odds;
  /** The cell to ring; the latest shot by default. */
  ringed?: string;
}

/** Works out every square of a board, row by row. */
export function squaresOf(chart: Chart): Square[] {
  const { rules, shots, fleet = [], odds } = chart;
  const { size, shipsMayTouch } = RULES[rules];
  const squares: Square[] = [];
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      squares.push({
        cell: formatCell({ x, y }),
        look: "",
        state: "",
        open: true,
      });
    }
  }
  const at = (name: string): Square => {
    const { x, y } = cellNamed(name, size);
    return squares[y * size + x];
  };

  for (const { cell, result, ship, cells } of shots) {
    if (result === "miss") mark(at(cell), "miss", "miss");
    else if (!ship) mark(at(cell), "hit", "hit");
    else if (!cells) {
      mark(at(cell), hitLook(rules, ship), `hit, ${shipName(rules, ship)}`);
    } else {
      const look = `${hitLook(rules, ship)} sunk`;
      const state = `sunk, ${shipName(rules, ship)}`;
      for (const name of cells) mark(at(name), look, state);
      at(cells[0]).hull = `${hullLook(rules, ship, cells)} wreck`;
      if (shipsMayTouch) continue;
      const wreck = cells.map((name) => cellNamed(name, size));
      for (const { x, y } of cellsAround(wreck, size)) {
        const square = squares[y * size + x];
        if (square.open) mark(square, "empty", "empty");
      }
    }
  }

  fleet.forEach(({ ship, cells }, index) => {
    const isDrawnAsWreck = cells && at(cells[0]).hull;
    if (!cells || isDrawnAsWreck) return;
    at(cells[0]).hull = hullLook(rules, ship, cells);
    for (const square of cells.map(at)) {
      const name = shipName(rules, ship);
      square.state = square.open ? name : `hit, ${name}`;
      square.ship = index;
    }
  });

  if (odds) addHeat(squares, odds);
  const ringed = chart.ringed ?? shots.at(-1)?.cell;
  if (ringed) {
    at(ringed).look += " last";
    at(ringed).state += chart.ringed ? ", your shot" : ", last shot";
  }
  return squares;
}

/** The classes of a hit: in skirmish each ship has its own colour and letter. */
export function hitLook(rules: RulesId, ship: string): string {
  return RULES[rules].hitsNameShip ? `hit named ${ship}` : "hit";
}

/** The classes of a ship's hull, lying across. */
export function hullAcross(
  rules: RulesId,
  ship: string,
  length: number,
): string {
  return `hull l${length}${RULES[rules].hitsNameShip ? ` ${ship}` : ""}`;
}

function hullLook(
  rules: RulesId,
  ship: string,
  cells: readonly string[],
): string {
  const isDown = cells[0][0] !== cells.at(-1)![0];
  return hullAcross(rules, ship, cells.length) + (isDown ? " down" : "");
}

function mark(square: Square, look: string, state: string): void {
  square.look = look;
  square.state = state;
  square.open = false;
}

function addHeat(squares: Square[], odds: Odds): void {
  const chances = odds.chances.flat();
  squares.forEach((square, index) => {
    if (!square.open) return;
    const chance = chances[index];
    const level = Math.round(chance / odds.chance * (HEAT_LEVELS - 1)) + 1;
    const isBest = square.cell === odds.cell;
    square.look = `heat h${level}${isBest ? " best" : ""}`;
    square.state = percent(chance) + (isBest ? ", likeliest" : "");
    square.text = percent(chance).slice(0, -1);
  });
}
