// The bots and the five levels, on the same seeded fleets.

import { cellNamed, formatCell } from "@/engine/cell.ts";
import { findLessons, type Lesson } from "@/engine/coach/lessons.ts";
import { huntFor } from "@/engine/game.ts";
import { parseCell } from "@/engine/parse_cell.ts";
import {
  findClash,
  type Layout,
  type Placement,
  placementBetween,
  randomLayout,
} from "@/engine/placement.ts";
import { seededRandom } from "@/engine/random.ts";
import type { Rules } from "@/engine/rules.ts";
import { type Shot, ShotCode } from "@/engine/shot.ts";
import { type Level, LEVELS, playOut } from "@/engine/solver/choose_shot.ts";
import { hideWell } from "@/engine/solver/hiding.ts";
import { analyseShots } from "@/engine/solver/review.ts";
import { english } from "@/messages/languages.ts";
import type { Bot, Question } from "@/scripts/arena/bot.ts";

// Reviewing a game is far slower than playing it, so only these are reviewed.
const MAX_COACHED_GAMES = 20;

// Hiding one fleet takes the Admiral as long as playing about twelve games.
const MAX_FLEETS_PER_HIDER = 200;

/** How many shots one hunter took on each fleet. */
export interface Scores {
  name: string;
  scores: number[];
}

export interface BotResult extends Scores {
  /** For each of its first games, the lessons that the coach drew. */
  lessons: Lesson[][];
  worst: { game: number; shots: Shot[] };
}

/** The result of a whole contest. */
export interface Contest {
  rules: Rules;
  bots: BotResult[];
  levels: Map<Level, number[]>;
  /** For each bot that hides, and the Admiral: every hunter's shots on their fleets. */
  hiding: { hider: string; hunters: Scores[] }[];
}

/** Called after each game, to report the progress of a stage. */
export type Progress = (stage: string, done: number, total: number) => void;

/** Why a bot could not go on, and where. */
export class BotFault extends Error {
  constructor(message: string, readonly bot: Bot, readonly position: Question) {
    super(message);
  }
}

/** Plays the bots first, so that a fault in one shows at once. */
export async function runContest(
  bots: Bot[],
  rules: Rules,
  games: number,
  progress: Progress,
): Promise<Contest> {
  const fleets = Array.from(
    { length: games },
    (_, at) => randomLayout(rules, seededRandom(`arena fleet ${at + 1}`)),
  );
  const hunts = [];
  for (const bot of bots) {
    hunts.push(await huntAll(bot, rules, fleets, progress));
  }
  const hiding = await playHiders(
    bots,
    rules,
    Math.min(games, MAX_FLEETS_PER_HIDER),
    progress,
  );
  const levels = new Map(
    LEVELS.map((level) => [level, levelScores(level, rules, fleets, progress)]),
  );
  const results = hunts.map(({ coached, ...result }) => {
    const lessons = coached.map((shots, at) => {
      progress("The coach", at + 1, coached.length);
      return findLessons(rules, shots, analyseShots(rules, shots));
    });
    return { ...result, lessons };
  });
  return { rules, bots: results, levels, hiding };
}

async function huntAll(
  bot: Bot,
  rules: Rules,
  fleets: Layout[],
  progress: Progress,
): Promise<Omit<BotResult, "lessons"> & { coached: Shot[][] }> {
  const scores: number[] = [];
  const coached: Shot[][] = [];
  let worst: BotResult["worst"] = { game: 0, shots: [] };
  for (const [at, fleet] of fleets.entries()) {
    const shots = await hunt(bot, rules, fleet, at + 1);
    scores.push(shots.length);
    if (at < MAX_COACHED_GAMES) coached.push(shots);
    if (shots.length > worst.shots.length) worst = { game: at + 1, shots };
    progress(bot.name, at + 1, fleets.length);
  }
  return { name: bot.name, scores, coached, worst };
}

function levelScores(
  level: Level,
  rules: Rules,
  fleets: Layout[],
  progress: Progress,
): number[] {
  const random = seededRandom(`arena ${level}`);
  return fleets.map((fleet, at) => {
    progress(english(`level.${level}`), at + 1, fleets.length);
    return playOut(level, rules, fleet, random).length;
  });
}

async function playHiders(
  bots: Bot[],
  rules: Rules,
  games: number,
  progress: Progress,
): Promise<Contest["hiding"]> {
  const hiders = bots.filter(({ hide }) => hide);
  if (hiders.length === 0) return [];
  const admiral = english("level.admiral");
  const random = seededRandom("arena hiding");
  const hiding = [];
  for (const hider of [...hiders, undefined]) {
    const fleets: Layout[] = [];
    while (fleets.length < games) {
      fleets.push(
        hider
          ? await hiddenBy(hider, { rules, game: fleets.length + 1 })
          : hideWell(rules, random),
      );
      progress("Hiding", fleets.length, games);
    }
    const hunters: Scores[] = [];
    for (const bot of bots) {
      hunters.push(await huntAll(bot, rules, fleets, progress));
    }
    hunters.push({
      name: admiral,
      scores: levelScores("admiral", rules, fleets, progress),
    });
    hiding.push({ hider: hider?.name ?? admiral, hunters });
  }
  return hiding;
}

async function hiddenBy(bot: Bot, question: Question): Promise<Layout> {
  try {
    return readFleet(question.rules, await bot.hide!(question));
  } catch (error) {
    throw new BotFault((error as Error).message, bot, question);
  }
}

/** Reads ships such as "A1-A5 C1-F1 …". Throws, naming the ship, unless they are a legal fleet. */
function readFleet(rules: Rules, text: string): Layout {
  const ships = text.toUpperCase().split(/[\s,]+/).filter(Boolean);
  if (ships.length !== rules.fleet.length) {
    throw new Error(
      `It hid "${text}", but rules.fleet has ${rules.fleet.length} ships.`,
    );
  }
  const layout: Placement[] = [];
  for (const [index, { ship, length }] of rules.fleet.entries()) {
    const [first, last = first] = ships[index].split("-").map((it) =>
      cellNamed(it, rules.size)
    ).sort((a, b) => a.x - b.x || a.y - b.y);
    const placement = placementBetween(first, last);
    if (
      placement.length !== length || first.x !== last.x && first.y !== last.y
    ) {
      throw new Error(
        `Its ${ship}, ${ships[index]}, must be straight and ${length} long.`,
      );
    }
    const clash = findClash(rules, layout, index, placement);
    if (clash) {
      throw new Error(
        `Its ${ship}, ${ships[index]}, ${clash.reason} another ship.`,
      );
    }
    layout.push(placement);
  }
  return layout;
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
      throw new BotFault(error.message, bot, question);
    });
    const parsed = parseCell(target, rules.size);
    if (!parsed.ok) {
      throw new BotFault(
        `It returned ${JSON.stringify(target)}. ${parsed.message}`,
        bot,
        question,
      );
    }
    const cell = formatCell(parsed.cell);
    if (shots.some((shot) => shot.cell === cell)) {
      throw new BotFault(`It fired at ${cell} again.`, bot, question);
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
