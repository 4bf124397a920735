import { cellNamed, cellsAround, formatCell } from "@/engine/cell.ts";
import type { ShipView } from "@/engine/match/project.ts";
import {
  type Layout,
  type Placement,
  placementCells,
} from "@/engine/placement.ts";
import { type Rules, shipClass } from "@/engine/rules.ts";
import type { Shot, Weapon } from "@/engine/shot.ts";
import type { Odds } from "@/engine/solver/odds.ts";
import type { Translator } from "@/messages/translator.ts";

const HEAT_LEVELS = 5;
const STAR = "★";
// The highest `t` and `a` classes in styles/motion.css, which delay the
// animations of successive shots and of successive cells of a ship.
const LAST_TURN = 7;
const LAST_ALONG = 5;

/** The character for each state of a cell, which text browsers show. */
export const TEXT_SYMBOLS = {
  water: "~",
  miss: ".",
  hit: "*",
  sunk: "#",
  empty: "-",
  ship: "=",
  rock: "^",
} as const;

/** How one cell is drawn and named. */
export interface Square {
  cell: string;
  /** Its CSS classes. */
  classes: string;
  /** Its name and state in words. */
  label: string;
  /** What is written on it. */
  text: string;
  /** Whether the cell can still be fired at. */
  open: boolean;
  /** The fleet index of the visible ship on this cell, if there is one. */
  ship?: number;
  /**
   * The ship whose drawing starts here. `before` holds its classes before it
   * sank, for the animation.
   */
  hull?: { index: number; classes: string; before?: string };
  /** Outlines of possible ships that start here. */
  phantoms?: { index: number; classes: string }[];
  /** The classes of a shot that has just landed here. */
  impact?: string;
  /** A weapon whose animation is drawn from this cell. */
  weapon?: Weapon;
}

export interface BoardData {
  rules: Rules;
  shots: readonly Shot[];
  /** Ships that have `cells` are drawn; sunk ones are drawn in any case. */
  fleet?: readonly ShipView[];
  odds?: Heat;
  /** Shows the odds by colour alone, and the likeliest cell by a star. */
  isWordless?: boolean;
  /** A better shot than the ringed one, and a ship that shows why. */
  lesson?: { better: string; hull: Placement; fits: boolean };
  /** A number for some cells, row by row, of which the `best` stand out. */
  counts?: {
    at: readonly (number | undefined)[];
    best: readonly string[];
    /** Whether greater numbers are brighter. */
    isShaded?: boolean;
    label(cell: string, count: number, isBest: boolean): string;
  };
  /** Places where ships could lie, drawn as outlines. */
  phantoms?: readonly Placement[];
  /** The cell to ring, or "" for none; the latest shot by default. */
  ringed?: string;
  /** A cell that has been tapped once, and is fired at by the next tap. */
  sight?: string;
  /** The cells that a weapon covers. */
  covered?: readonly string[];
  /** How many of the latest shots are new, and get the landing animation. */
  fresh?: number;
  /** Whether this is the player's own fleet, whose ships are always visible. */
  isOwn?: boolean;
}

type Heat = Pick<Odds, "cell" | "chance" | "chances">;
type Grid = (cell: string) => Square;

/** Works out every square of a board, row by row. */
export function squaresOf(t: Translator, chart: BoardData): Square[] {
  const { rules: { size }, shots, odds } = chart;
  const squares: Square[] = [];
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const cell = formatCell({ x, y });
      squares.push({
        cell,
        classes: "",
        label: t.cell(cell),
        text: TEXT_SYMBOLS.water,
        open: true,
      });
    }
  }
  const at: Grid = (name) => {
    const { x, y } = cellNamed(name, size);
    return squares[y * size + x];
  };
  for (const cell of chart.rules.rocks ?? []) {
    Object.assign(at(cell), {
      classes: "rock",
      text: TEXT_SYMBOLS.rock,
      label: t("cell.rock", { cell }),
      open: false,
    });
  }
  for (const shot of shots) addShot(t, at, chart.rules, shot);
  addShipsAfloat(t, at, chart);
  if (odds) addHeat(t, squares, odds, chart.isWordless);
  if (chart.lesson) addLesson(t, at, chart.rules, chart.lesson);
  if (chart.counts) addCounts(squares, chart.counts);
  for (const hull of chart.phantoms ?? []) addPhantom(at, chart.rules, hull);
  shots.slice(shots.length - (chart.fresh ?? 0)).forEach((shot, turn) =>
    addMotion(at, shot, turn, chart.isOwn)
  );

  const { weapon, aimedAt, cell: end } = shots.at(-1) ?? {};
  if (weapon && chart.fresh) {
    at(weapon === "torpedo" ? end! : aimedAt!).weapon = weapon;
  }
  for (const cell of chart.covered ?? []) at(cell).classes += " covered";
  if (chart.sight) at(chart.sight).classes += " aimed";
  const ringed = chart.ringed ?? (weapon === "airstrike" ? aimedAt : end);
  if (ringed) {
    const square = at(ringed);
    square.classes += " last";
    square.label = t(chart.ringed ? "cell.yourShot" : "cell.lastShot", {
      label: square.label,
    });
  }
  return squares;
}

/** Turns a layout into a board's `fleet`, with every ship visible. */
export function fleetInView(
  rules: Rules,
  layout: Layout,
): Required<ShipView>[] {
  return layout.map((placement, index) => ({
    ...rules.fleet[index],
    sunk: false,
    cells: placementCells(placement).map(formatCell),
  }));
}

/**
 * How a hit is drawn: where hits name ships, each has a colour and a letter.
 */
export function hitStyle(
  t: Translator,
  rules: Rules,
  ship?: string,
): { classes: string; text: string } {
  if (!ship || !rules.hitsNameShip) {
    return { classes: "hit", text: TEXT_SYMBOLS.hit };
  }
  return { classes: `hit named ${ship}`, text: t.word("letter", ship) };
}

function addShot(t: Translator, at: Grid, rules: Rules, shot: Shot): void {
  const mark = (
    cell: string,
    classes: string,
    text: string,
    label: string,
  ): void =>
    void Object.assign(at(cell), { classes, text, label, open: false });
  const { cell, result, cells } = shot;
  if (result === "miss") {
    return mark(cell, "miss", TEXT_SYMBOLS.miss, t("cell.miss", { cell }));
  }
  const ship = shot.ship ? shipClass(rules, shot.ship) : "";
  const { classes, text } = hitStyle(t, rules, ship);
  if (!cells) {
    return mark(
      cell,
      classes,
      text,
      ship ? t("cell.hitShip", { cell, ship }) : t("cell.hit", { cell }),
    );
  }
  for (const cell of cells) {
    mark(
      cell,
      `${classes} sunk`,
      TEXT_SYMBOLS.sunk,
      t("cell.sunk", { cell, ship }),
    );
  }
  const index = rules.fleet.findIndex((it) => it.ship === shot.ship);
  at(cells[0]).hull = { index, classes: `wreck${directionClass(cells)}` };
  if (rules.shipsMayTouch) return;
  const wreck = cells.map((name) => cellNamed(name, rules.size));
  for (const cell of cellsAround(wreck, rules.size).map(formatCell)) {
    if (at(cell).open) {
      mark(cell, "empty", TEXT_SYMBOLS.empty, t("cell.empty", { cell }));
    }
  }
}

function addShipsAfloat(
  t: Translator,
  at: Grid,
  { rules, fleet = [] }: BoardData,
): void {
  fleet.forEach(({ cells }, index) => {
    if (!cells || at(cells[0]).hull) return;
    at(cells[0]).hull = { index, classes: directionClass(cells) };
    for (const square of cells.map(at)) {
      const params = { cell: square.cell, ship: rules.fleet[index].name };
      square.label = t(square.open ? "cell.ship" : "cell.hitShip", params);
      square.ship = index;
      if (square.open) square.text = TEXT_SYMBOLS.ship;
    }
  });
}

function addHeat(
  t: Translator,
  squares: Square[],
  odds: Heat,
  isWordless?: boolean,
): void {
  const chances = odds.chances.flat();
  squares.forEach((square, index) => {
    if (!square.open) return;
    const chance = chances[index];
    const level = heatLevel(chance / odds.chance);
    const isBest = square.cell === odds.cell;
    square.classes = `heat h${level}${isBest && !isWordless ? " best" : ""}`;
    square.label = t(isBest ? "cell.likeliest" : "cell.chance", {
      cell: square.cell,
      chance,
    });
    square.text = !isWordless
      ? t.percent(chance).replace(/\s?%/, "")
      : isBest
      ? STAR
      : "";
  });
}

function heatLevel(shareOfMost: number): number {
  return Math.round(shareOfMost * (HEAT_LEVELS - 1)) + 1;
}

function addCounts(
  squares: Square[],
  { at, best, isShaded, label }: NonNullable<BoardData["counts"]>,
): void {
  const most = Math.max(...at.map((count) => count ?? 0));
  squares.forEach((square, index) => {
    const count = at[index];
    if (count === undefined) return;
    const isBest = best.includes(square.cell);
    // Squaring the share keeps some contrast when most counts are high.
    square.classes = isShaded
      ? `heat h${heatLevel((count / most) ** 2)}`
      : isBest
      ? "heat counted h4 best"
      : "heat counted";
    square.text = String(count);
    square.label = label(square.cell, count, isBest);
  });
}

function addPhantom(
  at: Grid,
  { fleet }: Rules,
  hull: Placement,
  fits = true,
): void {
  (at(formatCell(hull)).phantoms ??= []).push({
    index: fleet.findIndex(({ length }) => length === hull.length),
    classes: `phantom${fits ? "" : " blocked"}${
      hull.direction === "down" ? " down" : ""
    }`,
  });
}

function addLesson(
  t: Translator,
  at: Grid,
  rules: Rules,
  { better, hull, fits }: NonNullable<BoardData["lesson"]>,
): void {
  addPhantom(at, rules, hull, fits);
  const square = at(better);
  if (square.classes) return;
  square.classes = "heat star";
  square.text = STAR;
  square.label = t("cell.better", { label: square.label });
}

function addMotion(
  at: Grid,
  { cell, cells = [], weapon }: Shot,
  turn: number,
  isOwn?: boolean,
): void {
  const fresh = ` fresh t${Math.min(turn, LAST_TURN)}${
    weapon ? " struck" : ""
  }`;
  at(cell).impact = fresh;
  if (cells.length === 0) at(cell).classes += fresh;
  cells.forEach((name, along) => {
    const square = at(name);
    square.classes += `${fresh} a${Math.min(along, LAST_ALONG)}`;
    if (!square.hull) return;
    square.hull.classes += fresh;
    if (isOwn) square.hull.before = directionClass(cells);
  });
}

function directionClass(cells: readonly string[]): string {
  return cells[0][0] === cells.at(-1)![0] ? "" : " down";
}
