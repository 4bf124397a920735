import { Board, shipCells, WATER } from "./board.ts";
import {
  type Cell,
  cellNamed,
  cellsAround,
  formatCell,
  MAX_SIZE,
} from "./cell.ts";
import { parseCell } from "./parse_cell.ts";
import { type Layout, randomLayout } from "./placement.ts";
import { type Random, secureRandom } from "./random.ts";
import { resolveRules, type Rules, type RulesId } from "./rules.ts";
import { Ship } from "./ship.ts";
import { type Shot, ShotCode, type ShotRefusal } from "./shot.ts";

/** What the player has learnt of a cell; "empty" is water beside a wreck. */
type Mark = "miss" | "hit" | "empty" | "rock";

/**
 * One hunt: a hidden fleet, and the shots fired at it.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Game, Ship, ShotCode } from "@/engine/mod.ts";
 *
 * const game = new Game(true);
 * game.addShip(new Ship(1, 2, 1), 0, 0);
 * assert.equal(game.shootTarget("A1"), ShotCode.Hit);
 * assert.equal(game.shootTarget("A2"), ShotCode.SunkLast);
 * ```
 */
export class Game {
  readonly #rules: Rules;
  readonly #board: Board;
  readonly #ships = new Map<number, { name: string; cells: Cell[] }>();
  readonly #marks: (Mark | undefined)[];
  readonly #shots: Shot[] = [];
  #sunk = 0;

  /** `isTesting` leaves the board empty; otherwise it hides a random fleet. */
  constructor(
    isTesting: boolean,
    rules: Rules | RulesId = "classic",
    random: Random = secureRandom,
  ) {
    this.#rules = resolveRules(rules);
    const { size } = this.#rules;
    if (size > MAX_SIZE) {
      throw new RangeError(`${size} rows are more than there are letters`);
    }
    this.#board = new Board(size, size);
    this.#marks = new Array(size * size);
    for (const rock of this.#rules.rocks ?? []) {
      this.#mark(cellNamed(rock, size), "rock");
    }
    if (!isTesting) addLayout(this, randomLayout(this.#rules, random));
  }

  /**
   * As `Board.addShip`; also false after the end, on a cell that is already
   * marked, and beside another ship where the rules forbid that.
   */
  addShip(ship: Ship, sx: number, sy: number): boolean {
    const { size, shipsMayTouch } = this.#rules;
    if (this.isOver() || ship.getLength() > size || ship.getWidth() > size) {
      return false;
    }
    const cells = shipCells(ship, sx, sy);
    if (cells.some(({ x, y }) => this.#marks[y * size + x])) return false;
    const touches = !shipsMayTouch && cellsAround(cells, size)
      .some(({ x, y }) => this.#board.getCell(x, y) !== WATER);
    if (touches || !this.#board.addShip(ship, sx, sy)) return false;
    this.#ships.set(ship.getID(), { name: this.#nameFor(ship), cells });
    return true;
  }

  /** Fires at a cell such as "F7". A refused shot changes nothing. */
  shootTarget(target: string): ShotCode {
    const aim = this.#aim(target);
    if ("code" in aim) return ShotCode.Invalid;
    const cell = formatCell(aim);
    const id = this.#board.getCell(aim.x, aim.y);
    const struck = this.#ships.get(id);
    this.#mark(aim, struck ? "hit" : "miss");

    if (!struck) {
      this.#shots.push({ cell, result: "miss" });
      return ShotCode.Miss;
    }
    const ship = struck.name;
    if (!this.#board.checkDestroyedShip(id)) {
      this.#shots.push(
        this.#rules.hitsNameShip
          ? { cell, result: "hit", ship }
          : { cell, result: "hit" },
      );
      return ShotCode.Hit;
    }
    const cells = struck.cells.map(formatCell);
    this.#shots.push({ cell, result: "sunk", ship, cells });
    this.#sunk++;
    if (!this.#rules.shipsMayTouch) {
      for (const water of cellsAround(struck.cells, this.#rules.size)) {
        this.#mark(water, "empty");
      }
    }
    return this.isOver() ? ShotCode.SunkLast : ShotCode.Sunk;
  }

  /** Why `shootTarget` would refuse this target; undefined if it would not. */
  getRefusal(target: string): ShotRefusal | undefined {
    const aim = this.#aim(target);
    return "code" in aim ? aim : undefined;
  }

  /** The shots so far with their answers, oldest first. */
  getShots(): Shot[] {
    return this.#shots.slice();
  }

  /** Whether there is a fleet and all of it has sunk. */
  isOver(): boolean {
    return this.#sunk > 0 && this.#sunk === this.#ships.size;
  }

  #aim(target: string): Cell | ShotRefusal {
    if (this.isOver()) {
      return { code: "game_over", message: "The game is over." };
    }
    const parsed = parseCell(String(target ?? ""), this.#rules.size);
    if (!parsed.ok) return { code: "invalid_cell", message: parsed.message };
    const { cell } = parsed;
    const mark = this.#marks[cell.y * this.#rules.size + cell.x];
    if (!mark) return cell;
    const name = formatCell(cell);
    if (mark === "rock") {
      return { code: "known_empty", message: `${name} is a rock.` };
    }
    return mark === "empty"
      ? {
        code: "known_empty",
        message: `${name} is beside a sunk ship, so it is empty.`,
      }
      : { code: "already_fired", message: `${name} was already a ${mark}.` };
  }

  #mark({ x, y }: Cell, mark: Mark): void {
    this.#marks[y * this.#rules.size + x] ??= mark;
  }

  /** Ids are arbitrary, so a ship takes the first free name of its length. */
  #nameFor(ship: Ship): string {
    const taken: string[] = [];
    for (const { name } of this.#ships.values()) taken.push(name);
    const area = ship.getLength() * ship.getWidth();
    const kind = this.#rules.fleet.find((kind) =>
      kind.length === area && !taken.includes(kind.ship)
    );
    return kind?.ship ?? `ship-${ship.getID()}`;
  }
}

/** A hunt for a given layout. Throws if the layout is not legal. */
export function huntFor(rules: Rules, layout: Layout): Game {
  const whole = layout.length === rules.fleet.length &&
    layout.every(({ length }, index) => length === rules.fleet[index].length);
  if (!whole) throw new RangeError(`The layout is not a ${rules.id} fleet`);
  const game = new Game(true, rules);
  addLayout(game, layout);
  return game;
}

function addLayout(game: Game, layout: Layout): void {
  layout.forEach(({ x, y, length, direction }, id) => {
    const ship = direction === "down"
      ? new Ship(id, 1, length)
      : new Ship(id, length, 1);
    if (!game.addShip(ship, x, y)) {
      throw new RangeError(`Ship ${id + 1} of the layout cannot be placed`);
    }
  });
}
