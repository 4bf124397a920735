// A bot and the five levels, on the same seeded fleets.

import { formatCell } from "@/engine/cell.ts";
import { findLessons, type Lesson } from "@/engine/coach/lessons.ts";
import { huntFor } from "@/engine/game.ts";
import { parseCell } from "@/engine/parse_cell.ts";
import { type Layout, randomLayout } from "@/engine/placement.ts";
import { seededRandom } from "@/engine/random.ts";
import type { Rules } from "@/engine/rules.ts";
import { type Shot, ShotCode } from "@/engine/shot.ts";
import { type Level, LEVELS, playOut } from "@/engine/solver/choose_shot.ts";
import { analyseShots } from "@/engine/solver/review.ts";
import { english } from "@/messages/languages.ts";
import type { Bot, Question } from "@/scripts/arena/bot.ts";

// Reviewing a game is far slower than playing it, so only these are reviewed.
const MOST_COACHED = 20;

/** How many shots each hunter took on each fleet. */
export interface Contest {
  rules: Rules;
  scores: number[];
  levels: Map<Level, number[]>;
  /** For each of the bot's first games, the lessons that the coach drew. */
  lessons: Lesson[][];
}

/** Called after each game, to report the progress of a stage. */
export type Progress = (stage: string, done: number, total: number) => void;

/** Why a bot could not go on, and where. */
export class BotFault extends Error {
  constructor(message: string, readonly position: Question) {
    super(message);
  }
}

/** Plays the bot first, so that a fault in it shows at once. */
export async function runContest(
  bot: Bot,
  rules: Rules,
  games: number,
  progress: Progress,
): Promise<Contest> {
  const fleets = Array.from(
    { length: games },
    (_, at) => randomLayout(rules, seededRandom(`arena fleet ${at + 1}`)),
  );
  const scores: number[] = [];
  const coached: Shot[][] = [];
  for (const [at, fleet] of fleets.entries()) {
    const shots = await hunt(bot, rules, fleet, at + 1);
    scores.push(shots.length);
    if (at < MOST_COACHED) coached.push(shots);
    progress("Your bot", at + 1, games);
  }

  const levels = new Map(LEVELS.map((level) => {
    const random = seededRandom(`arena ${level}`);
    return [
      level,
      fleets.map((fleet, at) => {
        const { length } = playOut(level, rules, fleet, random);
        progress(english(`level.${level}`), at + 1, games);
        return length;
      }),
    ];
  }));

  const lessons = coached.map((shots, at) => {
    const found = findLessons(rules, shots, analyseShots(rules, shots));
    progress("The coach", at + 1, coached.length);
    return found;
  });
  return { rules, scores, levels, lessons };
}

async function hunt(
  bot: Bot,
  rules: Rules,
  fleet: Layout,
  game: number,
): Promise<Shot[]> {
  const sea = huntFor(rules, fleet);
  const shots: Shot[] = [];
  while (!sea.isOver()) {
    const question = { rules, shots, game };
    const target = await bot.aim(question).catch((error: Error) => {
      throw new BotFault(error.message, question);
    });
    const parsed = parseCell(target, rules.size);
    if (!parsed.ok) {
      throw new BotFault(
        `It returned ${JSON.stringify(target)}. ${parsed.message}`,
        question,
      );
    }
    const cell = formatCell(parsed.cell);
    if (shots.some((shot) => shot.cell === cell)) {
      throw new BotFault(`It fired at ${cell} again.`, question);
    }
    // The site refuses a shot beside a wreck where ships never touch. Here it
    // is a miss, so that a simple bot can play every rule set.
    const isBesideWreck = sea.shootTarget(cell) === ShotCode.Invalid;
    shots.push(
      isBesideWreck ? { cell, result: "miss" } : sea.getShots().at(-1)!,
    );
  }
  return shots;
}
