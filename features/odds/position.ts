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

/** What a tap on a square can do. */
export const TOOLS = ["miss", "hit", "sunk", "clear"] as const;

/** One of those. */
export type Tool = typeof TOOLS[number];

/** The position that these fields describe. Any mark that makes no sense is left out, and has a refusal. */
export function readPosition(
  rules: Rules,
  fields: Fields,
): { position: Position; refusals: Refusal[] } {
  const position: Position = { rules, miss: [], hit: [], sunk: [] };
  const refusals: Refusal[] = [];
  for (const kind of ["sunk", "hit", "miss"] as const) {
    const marks = allTexts(fields, kind).flatMap((it) =>
      it.replace(/\s*\p{Pd}\s*/gu, "-").split(/[\s,;]+/)
    );
    for (const mark of new Set(marks.filter(Boolean))) {
      try {
        addMark(position, kind, mark);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusals.push(error);
      }
    }
  }
  return { position, refusals };
}

function addMark(
  position: Position,
  kind: "sunk" | "hit" | "miss",
  text: string,
): void {
  const { rules, miss, hit, sunk } = position;
  const mark = text.slice(0, 12);
  const ends = (kind === "sunk" ? text.split("-") : [text]).map((it) =>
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
  if (kind === "hit" && [...hit, ...sunk.flat()].includes(cells[0])) return;
  if (cells.some((it) => [...miss, ...hit, ...sunk.flat()].includes(it))) {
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

/** The position after a tap. `sunk` turns the line of hits through that square into a wreck. */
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
  const lines = hitLines([...cleared.hit, cell], cell, rules.size);
  const line = lines.find(({ length }) => isAfloat(cleared, length));
  if (!line) {
    throw new Refusal({
      reason: "invalid_field.no_such_ship",
      mark: wreckText(lines[0]),
      length: lines[0].length,
    });
  }
  return {
    ...cleared,
    hit: cleared.hit.filter((it) => !line.includes(it)),
    sunk: [...cleared.sunk, line],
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

/** The address of a position. */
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
