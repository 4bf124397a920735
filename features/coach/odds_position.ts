// A position is the marks on a board. It lives in a page's address.

import { type Cell, cellNamed, formatCell, isOnBoard } from "@/engine/cell.ts";
import { readCell } from "@/engine/parse_cell.ts";
import { placementBetween, placementCells } from "@/engine/placement.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import { rulesQuery } from "@/server/games/rules_fields.ts";
import { allTexts, type Fields } from "@/server/http/fields.ts";
import { Refusal } from "@/server/refusal.ts";

/** The cells that are marked as missed or hit, and the cells of each wreck. */
export interface Position {
  rules: Rules;
  miss: string[];
  hit: string[];
  sunk: string[][];
}

// An address with more bad marks than this was not typed by a person, and is not read on.
const MOST_MISTAKES = 10;

/** What a tap on a square can do. */
export const TOOLS = ["miss", "hit", "sunk", "clear"] as const;

export type Tool = typeof TOOLS[number];

/**
 * The position that these fields describe. Any mark that makes no sense is left
 * out, and the first has a refusal. `inLatin` converts a wreck that was typed.
 */
export function readPosition(
  rules: Rules,
  fields: Fields,
  inLatin: (wreck: string) => string,
): { position: Position; refusal?: Refusal } {
  const position: Position = { rules, miss: [], hit: [], sunk: [] };
  const refusals: Refusal[] = [];
  for (const kind of ["sunk", "hit", "miss"] as const) {
    const marks = allTexts(fields, kind).flatMap((it) =>
      it.replace(/\s+/g, " ").replace(/ ?\p{Pd} ?/gu, "-").split(/[ ,;]+/)
    );
    for (const mark of new Set(marks.filter(Boolean))) {
      if (refusals.length >= MOST_MISTAKES) break;
      try {
        addMark(
          position,
          kind,
          kind === "sunk" ? inLatin(mark) : mark,
          mark.slice(0, 12),
        );
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusals.push(error);
      }
    }
  }
  return { position, refusal: refusals[0] };
}

function addMark(
  position: Position,
  kind: "sunk" | "hit" | "miss",
  text: string,
  mark: string,
): void {
  const { rules, miss, hit, sunk } = position;
  const ends = (kind === "sunk" ? text.split("-", 3) : [text]).map((it) =>
    readCell(it, rules.size)
  );
  const onBoard = ends.flatMap((it) => "problem" in it ? [] : [it]).sort((
    a,
    b,
  ) => a.x - b.x || a.y - b.y);
  if (onBoard.length < ends.length || ends.length > 2) {
    throw new Refusal({ reason: "invalid_cell.mark", mark });
  }
  const [first, last = first] = onBoard;
  if (first.x !== last.x && first.y !== last.y) {
    throw new Refusal({ reason: "invalid_field.bent_wreck", mark });
  }
  const cells = placementCells(placementBetween(first, last)).map(formatCell);
  // Calling a wreck's square a hit as well is true, and adds nothing.
  const isHit = (cell: string): boolean =>
    hit.includes(cell) || sunk.some((it) => it.includes(cell));
  if (kind === "hit" && isHit(cells[0])) return;
  if (cells.some((it) => isHit(it) || miss.includes(it))) {
    throw new Refusal({ reason: "invalid_field.marked_twice", mark });
  }
  if (kind !== "sunk") position[kind].push(cells[0]);
  else if (isAfloat(position, cells.length)) sunk.push(cells);
  else {throw new Refusal({
      reason: "invalid_field.no_such_ship",
      mark,
      length: cells.length,
    });}
}

function isAfloat({ rules, sunk }: Position, length: number): boolean {
  const isThatLong = (it: { length: number }): boolean => it.length === length;
  return sunk.filter(isThatLong).length < rules.fleet.filter(isThatLong).length;
}

/**
 * The position after a tap. `sunk` makes a wreck of the hits through that square.
 * If several ships could lie there, it leaves a hit, and `wrecksThrough` has them.
 */
export function afterTap(
  position: Position,
  tool: Tool,
  cell: string,
): Position {
  const isOther = (it: string): boolean => it !== cell;
  const { rules, miss, hit, sunk } = position;
  const wreck = sunk.find((it) => it.includes(cell)) ?? [];
  const cleared = {
    rules,
    miss: miss.filter(isOther),
    hit: [...hit, ...wreck].filter(isOther),
    sunk: sunk.filter((it) => it !== wreck),
  };
  if (tool === "clear") return cleared;
  if (tool !== "sunk") return { ...cleared, [tool]: [...cleared[tool], cell] };
  const struck = { ...cleared, hit: [...cleared.hit, cell] };
  const wrecks = wrecksThrough(struck, cell);
  if (wrecks.length === 0) {
    const [line] = hitLines(struck.hit, cell, rules.size);
    throw new Refusal({
      reason: "invalid_field.no_such_ship",
      mark: wreckText(line),
      length: line.length,
    });
  }
  return wrecks.length === 1 ? withWreck(struck, wrecks[0]) : struck;
}

/** Every ship afloat that could lie on a hit and on hits alone, the shortest first. */
export function wrecksThrough(position: Position, cell: string): string[][] {
  const { hit, rules: { size, shipsMayTouch } } = position;
  if (!hit.includes(cell)) return [];
  const lines = hitLines(hit, cell, size);
  const parts = lines.flatMap((line) =>
    line.flatMap((_, from) => line.map((_, to) => line.slice(from, to + 1)))
  );
  // Ships that never touch leave no other hit beside a wreck.
  const fitting = (shipsMayTouch ? parts : [lines[0]])
    .filter((it) => it.includes(cell) && isAfloat(position, it.length));
  return [...new Map(fitting.map((it) => [wreckText(it), it])).values()]
    .sort((a, b) => a.length - b.length);
}

export function withWreck(position: Position, wreck: string[]): Position {
  return {
    ...position,
    hit: position.hit.filter((it) => !wreck.includes(it)),
    sunk: [...position.sunk, wreck],
  };
}

/** The runs of hits across and down through one of them, the longer first. */
function hitLines(hits: string[], through: string, size: number): string[][] {
  const { x, y } = cellNamed(through, size);
  return [[1, 0], [0, 1]].map(([dx, dy]) => {
    const at = (step: number): Cell => ({ x: x + dx * step, y: y + dy * step });
    const isHit = (step: number): boolean =>
      isOnBoard(at(step), size) && hits.includes(formatCell(at(step)));
    let [from, to] = [0, 0];
    while (isHit(from - 1)) from--;
    while (isHit(to + 1)) to++;
    return placementCells(placementBetween(at(from), at(to))).map(formatCell);
  }).sort((a, b) => b.length - a.length);
}

/** A wreck as its two ends, such as "B2-B4". */
export function wreckText(cells: readonly string[]): string {
  return [...new Set([cells[0], cells.at(-1)])].join("-");
}

/** Shots that would have given these marks, for the solver and the board. */
export function shotsOf({ rules, miss, hit, sunk }: Position): Shot[] {
  const afloat = [...rules.fleet];
  return [
    ...miss.map((cell): Shot => ({ cell, result: "miss" })),
    ...[...hit, ...sunk.flatMap((cells) => cells.slice(1))].map((
      cell,
    ): Shot => ({ cell, result: "hit" })),
    ...sunk.map((cells): Shot => {
      const [{ ship }] = afloat.splice(
        afloat.findIndex(({ length }) => length === cells.length),
        1,
      );
      return { cell: cells[0], result: "sunk", ship, cells };
    }),
  ];
}

export function positionUrl({ rules, miss, hit, sunk }: Position): string {
  const marks = Object.entries({ miss, hit, sunk: sunk.map(wreckText) }).filter(
    ([, cells]) => cells.length > 0,
  );
  return `/odds?${
    [
      rulesQuery(rules),
      ...marks.map(([kind, cells]) => `${kind}=${cells.join("+")}`),
    ].join("&")
  }`;
}

/** The address of the position after these shots. A rock is marked as a miss. */
export function oddsUrl(rules: Rules, shots: readonly Shot[]): string {
  const sunk = shots.flatMap(({ cells }) => cells ? [[...cells]] : []);
  const marked = (result: Shot["result"]): string[] =>
    shots.filter((it) => it.result === result && !sunk.flat().includes(it.cell))
      .map(({ cell }) => cell);
  return positionUrl({
    rules,
    miss: [...rules.rocks ?? [], ...marked("miss")],
    hit: marked("hit"),
    sunk,
  });
}
