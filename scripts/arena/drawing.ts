// The arena's pictures in text.

import { writeSync } from "node:fs";
import { formatCell, rowLetter } from "@/engine/cell.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import type { BotFault, BotResult } from "@/scripts/arena/contest.ts";

const BAR_WIDTH = 40;
const SHOTS_PER_BAR = 5;
const STDERR = 2;
const ERASE_LINE = "\r\x1b[K";
const MARKS = { miss: "o", hit: "x", sunk: "#" };

/** Draws a stage's bar on a terminal, and takes it away when that is done. */
export function showProgress(stage: string, done: number, total: number): void {
  if (!Deno.stderr.isTerminal()) return;
  const line = `${stage.slice(-20).padEnd(21)}${
    bar(done / total).padEnd(BAR_WIDTH, "░")
  } ${done}/${total}`;
  writeSync(STDERR, ERASE_LINE + (done < total ? line : ""));
}

/** Describes a bot's error, with the board as the bot knew it. */
export function faultText(
  { message, bot, position: { rules, shots, game } }: BotFault,
): string {
  const lead = `${
    Deno.stderr.isTerminal() ? ERASE_LINE : ""
  }${bot.name} stopped in game ${game}`;
  if (!shots) return `${lead}, while hiding its fleet. ${message}`;
  const marks = new Map(
    shots.flatMap(({ cell, result, cells = [cell] }) =>
      cells.map((it) => [it, MARKS[result]])
    ),
  );
  return [
    `${lead}, at shot ${shots.length + 1}. ${message}`,
    board(rules, marks, 3),
    `o miss, x hit, # sunk. Its shots so far: ${
      shots.map(({ cell }) => cell).join(" ") || "none"
    }`,
  ].join("\n\n");
}

/** A bot's worst game, as a board of shot numbers and as a list. */
export function worstGameText(
  rules: Rules,
  { game, shots }: BotResult["worst"],
): string {
  const markOf = ({ result }: Shot): string =>
    result === "miss" ? "" : MARKS[result];
  const numbers = new Map(
    shots.map((shot, at) => [shot.cell, `${at + 1}${markOf(shot) || " "}`]),
  );
  return [
    `Its worst game was number ${game}, with ${shots.length} shots. Each square has the number of its shot; x is a hit, and # a sinking.`,
    board(rules, numbers, 5),
    shots.map((shot) => shot.cell + markOf(shot)).join(" ").replace(
      /(.{70,}?) /g,
      "$1\n",
    ),
  ].join("\n\n");
}

/** How many games took each number of shots. */
export function histogram(scores: readonly number[]): string {
  const bins = Map.groupBy(scores, (shots) => Math.ceil(shots / SHOTS_PER_BAR));
  const tallest = Math.max(...bins.values().map((games) => games.length));
  const lines = ["  Shots  Games"];
  for (
    let bin = Math.min(...bins.keys());
    bin <= Math.max(...bins.keys());
    bin++
  ) {
    const count = bins.get(bin)?.length ?? 0;
    const range = `${(bin - 1) * SHOTS_PER_BAR + 1}-${bin * SHOTS_PER_BAR}`;
    lines.push(
      `${range.padStart(7)}${String(count).padStart(7)} ${bar(count / tallest)}`
        .trimEnd(),
    );
  }
  return lines.join("\n");
}

/** Rows of text in columns, each as wide as it needs to be. */
export function columns(rows: string[][]): string {
  const widths = rows[0].map((_, at) =>
    Math.max(...rows.map((row) => row[at].length))
  );
  return rows.map((row) =>
    row.map((it, at) => it.padEnd(widths[at])).join("  ").trimEnd()
  ).join("\n");
}

function board(
  { size }: Rules,
  marks: Map<string, string>,
  width: number,
): string {
  const lines = [...Array(size).keys()];
  const row = (head: string, cells: string[]): string =>
    head + cells.map((it) => it.padStart(width)).join("");
  return [
    row(" ", lines.map((x) => String(x + 1))),
    ...lines.map((y) =>
      row(
        rowLetter(y),
        lines.map((x) => marks.get(formatCell({ x, y })) ?? "."),
      )
    ),
  ].join("\n");
}

function bar(share: number): string {
  return "█".repeat(Math.ceil(share * BAR_WIDTH));
}
