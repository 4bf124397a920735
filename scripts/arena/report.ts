// What the arena prints.

import { writeSync } from "node:fs";
import { formatCell } from "@/engine/cell.ts";
import type { LessonKind } from "@/engine/coach/faults.ts";
import type { Level } from "@/engine/solver/choose_shot.ts";
import { english } from "@/messages/languages.ts";
import type { BotFault, Contest } from "@/scripts/arena/contest.ts";
import { meanText, meanWithError } from "@/scripts/arena/statistics.ts";

const BAR_WIDTH = 40;
const SHOTS_PER_BAR = 5;
const STDERR = 2;
const ERASE_LINE = "\r\x1b[K";
const MARKS = { miss: "o", hit: "x", sunk: "#" };

/** Draws a stage's bar on a terminal, and takes it away when that is done. */
export function showProgress(stage: string, done: number, total: number): void {
  if (!Deno.stderr.isTerminal()) return;
  const line = `${stage.padEnd(11)}${
    bar(done / total).padEnd(BAR_WIDTH, "░")
  } ${done}/${total}`;
  writeSync(STDERR, ERASE_LINE + (done < total ? line : ""));
}

/** The result, for a person. */
export function reportText(contest: Contest): string {
  const { rules, scores, levels } = contest;
  const hunters = [
    { name: "Your bot", scores },
    ...[...levels].map(([level, scores]) => ({ name: nameOf(level), scores })),
  ].sort((a, b) => meanWithError(a.scores).mean - meanWithError(b.scores).mean);
  return [
    `Mean shots to sink ${scores.length} ${rules.id} fleets, with the standard error:`,
    hunters.map((it) =>
      `${it.scores === scores ? ">" : " "} ${it.name.padEnd(12)}${
        meanText(it.scores)
      }`
    ).join("\n"),
    placeText(contest),
    histogram(scores),
    lessonText(contest),
  ].join("\n\n");
}

/** The result, for a program. */
export function reportJson(contest: Contest): object {
  const { rules, scores, levels } = contest;
  return {
    rules: rules.id,
    games: scores.length,
    ...meanWithError(scores),
    levels: Object.fromEntries(
      [...levels].map(([level, scores]) => [level, meanWithError(scores).mean]),
    ),
    lesson: commonestLesson(contest)?.kind ?? null,
  };
}

/** Describes a bot's error, with the board as the bot knew it. */
export function faultText(
  { message, position: { rules: { size }, shots, game } }: BotFault,
): string {
  const marks = new Map<string, string>();
  for (const { cell, result, cells = [cell] } of shots) {
    for (const name of cells) marks.set(name, MARKS[result]);
  }
  const lines = [...Array(size).keys()];
  const row = (head: string, cells: string[]): string =>
    head + cells.map((it) => it.padStart(3)).join("");
  return [
    `${
      Deno.stderr.isTerminal() ? ERASE_LINE : ""
    }The bot stopped in game ${game}, at shot ${shots.length + 1}. ${message}`,
    "",
    row(" ", lines.map((x) => String(x + 1))),
    ...lines.map((y) =>
      row(
        formatCell({ x: 0, y })[0],
        lines.map((x) => marks.get(formatCell({ x, y })) ?? "."),
      )
    ),
    "",
    `o miss, x hit, # sunk. Its shots so far: ${
      shots.map(({ cell }) => cell).join(" ") || "none"
    }`,
  ].join("\n");
}

/**
 * Compares the bot with each level. A gap is real if it is over twice its
 * standard error, from the differences on each fleet.
 */
function placeText({ scores, levels }: Contest): string {
  const byStanding = Map.groupBy(levels, ([, rival]) => {
    const { mean, error } = meanWithError(
      scores.map((shots, at) => shots - rival[at]),
    );
    if (Math.abs(mean) <= 2 * error) return "Too close to call";
    return mean < 0 ? "Ahead of" : "Behind";
  });
  return [...byStanding].map(([standing, rivals]) =>
    `${standing}: ${rivals.map(([level]) => nameOf(level)).join(", ")}.`
  ).join("\n");
}

function histogram(scores: readonly number[]): string {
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

function lessonText(contest: Contest): string {
  const lesson = commonestLesson(contest);
  const sample = `its first ${contest.lessons.length} games`;
  if (!lesson) return `The coach has no lesson for ${sample}.`;
  return `The coach's commonest lesson, in ${lesson.games} of ${sample}:\n` +
    `${english(`lesson.${lesson.kind}`)}. ${english(`learn.${lesson.kind}`)}`;
}

/**
 * Only each game's costliest lesson counts, as a weak bot earns several in
 * every game.
 */
function commonestLesson(
  { lessons }: Contest,
): { kind: LessonKind; games: number } | undefined {
  const byKind = Map.groupBy(
    lessons.flatMap((game) => game.slice(0, 1)),
    ({ kind }) => kind,
  );
  return [...byKind].map(([kind, cases]) => ({ kind, games: cases.length }))
    .sort((a, b) => b.games - a.games)[0];
}

function nameOf(level: Level): string {
  return english(`level.${level}`);
}

function bar(share: number): string {
  return "█".repeat(Math.ceil(share * BAR_WIDTH));
}
