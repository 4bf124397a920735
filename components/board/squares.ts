import { shipClass } from "@/components/names.ts";
import { cellNamed, cellsAround, formatCell } from "@/engine/cell.ts";
import type { ShipView } from "@/engine/match/project.ts";
import {
  type Layout,
  type Placement,
  placementCells,
} from "@/engine/placement.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import type { Odds } from "@/engine/solver/odds.ts";
import type { Translator } from "@/messages/translator.ts";

const HEAT_LEVELS = 5;
const STAR = "★";
// styles/motion.css counts this far, through a run of shots and along a hull.
const LAST_TURN = 7;
const LAST_ALONG = 5;

/** Each state as a text browser shows it. */
export const TEXT_SYMBOLS = {
  water: "~",
  miss: ".",
  hit: "*",
  sunk: "#",
  empty: "-",
  ship: "=",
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
  /** True until the answers have said what is there. */
  open: boolean;
  /** The place in the fleet of a ship afloat that is shown here. */
  ship?: number;
  /**
   * A hull that starts here. `before` is how it looked until a shot just now.
   */
  hull?: { index: number; classes: string; before?: string };
  /** Ships that are only pictured start here. */
  phantoms?: { index: number; classes: string }[];
  /** The classes of a shot that has just landed here. */
  impact?: string;
}

/** What there is to draw on one board. */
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
  /** Where ships could lie. */
  phantoms?: readonly Placement[];
  /** The cell to ring, or "" for none; the latest shot by default. */
  ringed?: string;
  /** How many of the latest shots are news, and are seen to land. */
  fresh?: number;
  /** Whether the ships were in view before they sank. */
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
  for (const shot of shots) addShot(t, at, chart.rules, shot);
  addShipsAfloat(t, at, chart);
  if (odds) addHeat(t, squares, odds, chart.isWordless);
  if (chart.lesson) addLesson(t, at, chart.rules, chart.lesson);
  if (chart.counts) addCounts(squares, chart.counts);
  for (const hull of chart.phantoms ?? []) addPhantom(at, chart.rules, hull);
  shots.slice(shots.length - (chart.fresh ?? 0)).forEach((shot, turn) =>
    addMotion(at, shot, turn, chart.isOwn)
  );

  const ringed = chart.ringed ?? shots.at(-1)?.cell;
  if (ringed) {
    const square = at(ringed);
    square.classes += " last";
    square.label = t(chart.ringed ? "cell.yourShot" : "cell.lastShot", {
      label: square.label,
    });
  }
  return squares;
}

/** A layout as a chart's `fleet`, with every ship afloat and to be seen. */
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
  at(cells[0]).hull = { index, classes: `wreck${lie(cells)}` };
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
    at(cells[0]).hull = { index, classes: lie(cells) };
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
    // Squared, or a board on which most squares have been tried is all bright.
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
  { cell, cells = [] }: Shot,
  turn: number,
  isOwn?: boolean,
): void {
  const fresh = ` fresh t${Math.min(turn, LAST_TURN)}`;
  at(cell).impact = fresh;
  if (cells.length === 0) at(cell).classes += fresh;
  cells.forEach((name, along) => {
    const square = at(name);
    square.classes += `${fresh} a${Math.min(along, LAST_ALONG)}`;
    if (!square.hull) return;
    square.hull.classes += fresh;
    if (isOwn) square.hull.before = lie(cells);
  });
}

function lie(cells: readonly string[]): string {
  return cells[0][0] === cells.at(-1)![0] ? "" : " down";
}
