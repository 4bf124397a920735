import { cellNamed, cellsAround, formatCell } from "../../engine/cell.ts";
import type { ShipView } from "../../engine/match/project.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Shot } from "../../engine/shot.ts";
import type { Odds } from "../../engine/solver/odds.ts";
import type { Words } from "../../messages/words.ts";
import { shipClass } from "../names.ts";

const HEAT_LEVELS = 5;

/** How one cell is drawn and named. */
export interface Square {
  cell: string;
  /** Its CSS classes. */
  look: string;
  /** Its name and state in words. */
  label: string;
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
  rules: Rules;
  shots: readonly Shot[];
  /** Ships that have `cells` are drawn; sunk ones are drawn in any case. */
  fleet?: readonly ShipView[];
  odds?: Odds;
  /** The cell to ring; the latest shot by default. */
  ringed?: string;
}

/** Works out every square of a board, row by row. */
export function squaresOf(t: Words, chart: Chart): Square[] {
  const { rules, shots, fleet = [], odds } = chart;
  const { size, shipsMayTouch } = rules;
  const squares: Square[] = [];
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      squares.push({
        cell: formatCell({ x, y }),
        look: "",
        label: formatCell({ x, y }),
        open: true,
      });
    }
  }
  const at = (name: string): Square => {
    const { x, y } = cellNamed(name, size);
    return squares[y * size + x];
  };

  for (const { cell, result, ship, cells } of shots) {
    if (result === "miss") mark(at(cell), "miss", t("cell.miss", { cell }));
    else if (!ship) mark(at(cell), "hit", t("cell.hit", { cell }));
    else if (!cells) {
      mark(
        at(cell),
        hitLook(rules, ship),
        t("cell.hitShip", { cell, ship: shipClass(rules, ship) }),
      );
    } else {
      const look = `${hitLook(rules, ship)} sunk`;
      for (const cell of cells) {
        mark(
          at(cell),
          look,
          t("cell.sunk", { cell, ship: shipClass(rules, ship) }),
        );
      }
      at(cells[0]).hull = `${hullLook(rules, ship, cells)} wreck`;
      if (shipsMayTouch) continue;
      const wreck = cells.map((name) => cellNamed(name, size));
      for (const { x, y } of cellsAround(wreck, size)) {
        const square = squares[y * size + x];
        if (square.open) {
          mark(square, "empty", t("cell.empty", { cell: square.cell }));
        }
      }
    }
  }

  fleet.forEach(({ ship, cells }, index) => {
    const isDrawnAsWreck = cells && at(cells[0]).hull;
    if (!cells || isDrawnAsWreck) return;
    at(cells[0]).hull = hullLook(rules, ship, cells);
    for (const square of cells.map(at)) {
      square.label = t(square.open ? "cell.ship" : "cell.hitShip", {
        cell: square.cell,
        ship: shipClass(rules, ship),
      });
      square.ship = index;
    }
  });

  if (odds) addHeat(t, squares, odds);
  const ringed = chart.ringed ?? shots.at(-1)?.cell;
  if (ringed) {
    at(ringed).look += " last";
    const { label } = at(ringed);
    at(ringed).label = t(chart.ringed ? "cell.yourShot" : "cell.lastShot", {
      label,
    });
  }
  return squares;
}

/** The classes of a hit: in skirmish each ship has its own colour and letter. */
export function hitLook(rules: Rules, ship: string): string {
  return rules.hitsNameShip ? `hit named ${ship}` : "hit";
}

/** The classes of a ship's hull, lying across. */
export function hullAcross(
  rules: Rules,
  ship: string,
  length: number,
): string {
  return `hull l${length}${rules.hitsNameShip ? ` ${ship}` : ""}`;
}

function hullLook(
  rules: Rules,
  ship: string,
  cells: readonly string[],
): string {
  const isDown = cells[0][0] !== cells.at(-1)![0];
  return hullAcross(rules, ship, cells.length) + (isDown ? " down" : "");
}

function mark(square: Square, look: string, label: string): void {
  square.look = look;
  square.label = label;
  square.open = false;
}

function addHeat(t: Words, squares: Square[], odds: Odds): void {
  const chances = odds.chances.flat();
  squares.forEach((square, index) => {
    if (!square.open) return;
    const chance = chances[index];
    const level = Math.round(chance / odds.chance * (HEAT_LEVELS - 1)) + 1;
    const isBest = square.cell === odds.cell;
    square.look = `heat h${level}${isBest ? " best" : ""}`;
    square.label = t(isBest ? "cell.likeliest" : "cell.chance", {
      cell: square.cell,
      chance,
    });
    square.text = t.percent(chance).replace(/\s?%/, "");
  });
}
