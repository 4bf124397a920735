import { minutesAndSeconds } from "@/browser/minutes_and_seconds.ts";
import { hasWon } from "@/engine/match/standing.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import { aimFigure, findAims } from "@/features/coach/mod.ts";
import { readStreak, readTotals, type Streak } from "@/features/player/mod.ts";
import { puzzlesOn } from "@/features/puzzles/mod.ts";
import {
  resultOn,
  resultText,
  type SolitaireResult,
} from "@/features/solitaire/mod.ts";
import {
  type Circle,
  circleJson,
  readCircle,
} from "@/features/today/circle.ts";
import { hasPlayed } from "@/features/today/daily.ts";
import { dailyFleet, dailyNumber } from "@/features/today/daily_store.ts";
import { hasLinks, linkTo, ownDayLinksTable } from "@/features/today/links.ts";
import type { Translator } from "@/messages/translator.ts";
import { dayNumber } from "@/server/days.ts";
import { findAttempt } from "@/server/games/own_game.ts";
import { viewOf } from "@/server/games/view.ts";
import { localDate, type RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";

export interface Day {
  date: string;
  streak: Streak;
  /** `game` is the attempt that counts. `shots` and `picture` are there if its fleet was sunk. */
  hunt: {
    game?: string;
    isDone: boolean;
    shots?: number;
    aim?: number;
    picture?: string[];
  };
  /** The player's link to this day, once one of its games is finished. */
  link?: string;
  /** Whether this or an earlier day's link still works. */
  hasLinks?: boolean;
  /** Absent if the player compares days with nobody. */
  circle?: Circle;
  solitaire?: SolitaireResult;
  /** Whether each puzzle was solved; undefined while it is still to do. */
  puzzles: (boolean | undefined)[];
}

/** The day's three games, in the order in which they are offered, with their addresses. */
export const DAY_GAMES = {
  hunt: "/daily",
  solitaire: "/solitaire/today",
  puzzles: "/puzzles/today",
} as const;

export type DayGame = keyof typeof DAY_GAMES;

/** The player's day. With `waitsForAim`, a hunt whose aim is not known yet is measured first. */
export async function readDay(
  context: RequestContext,
  waitsForAim: boolean,
): Promise<Day> {
  const date = localDate(context);
  const { player, isNew, services: { store } } = context;
  if (!isNew) store.prefetch(ownDayLinksTable(player));
  const read = async (): Promise<Day> => {
    const [streak, hunt, solitaire, puzzles, circle] = await Promise.all([
      readStreak(context),
      readHunt(context, date, waitsForAim),
      resultOn(context, date),
      puzzlesOn(context, date),
      readCircle(context, dayNumber(date)),
    ]);
    return { date, streak, hunt, solitaire, puzzles, circle };
  };
  const [day, hadLinks, link] = await Promise.all([
    read(),
    hasLinks(context),
    linkIfFinished(context, dayNumber(date)),
  ]);
  const own = day.circle?.today.find(({ isOwn }) => isOwn)?.result?.hunt;
  // An aim that has just been worked out belongs in the tables too.
  const isBehind = day.hunt.aim !== undefined && own && own.aim === undefined;
  return {
    ...isBehind ? await read() : day,
    link,
    hasLinks: hadLinks || !!link,
  };
}

async function linkIfFinished(
  context: RequestContext,
  day: number,
): Promise<string | undefined> {
  const totals = !context.isNew &&
    await ifReadable(readTotals(context.services.store, context.player));
  return totals && totals.days?.some((it) => it.day === day)
    ? ifReadable(linkTo(context, day))
    : undefined;
}

async function readHunt(
  context: RequestContext,
  date: string,
  waitsForAim: boolean,
): Promise<Day["hunt"]> {
  const [game, isDone] = await Promise.all([
    ifReadable(findAttempt(context, dailyFleet(date))),
    hasPlayed(context, date),
  ]);
  if (!game) return { isDone };
  const view = viewOf(context, game);
  if (!hasWon(view)) return { game: game.id, isDone };
  const aims = await findAims(context, game.id, waitsForAim);
  return {
    game: game.id,
    isDone: true,
    shots: view.you.shots.length,
    aim: aims?.[0] ?? undefined,
    picture: pictureOf(view.terms.rules, view.you.shots),
  };
}

const MISSES_PER_WAVE = 3;

/**
 * A row for each ship, with a wave for every three misses since the sinking
 * before it. The rows go by length, because the order of the shots would give
 * the fleet away when somebody fires row by row.
 */
export function pictureOf({ fleet }: Rules, shots: readonly Shot[]): string[] {
  const missesBefore = new Map<string | undefined, number>();
  let misses = 0;
  for (const { result, ship } of shots) {
    if (result === "miss") misses++;
    if (result !== "sunk") continue;
    missesBefore.set(ship, misses);
    misses = 0;
  }
  return fleet.toSorted((a, b) => b.length - a.length).map(({ ship, length }) =>
    "🟩".repeat(length) +
    "🌊".repeat(Math.floor(missesBefore.get(ship)! / MISSES_PER_WAVE))
  );
}

export function doneIn(
  { hunt, solitaire, puzzles }: Day,
): Record<DayGame, boolean> {
  return {
    hunt: hunt.isDone,
    solitaire: solitaire !== undefined,
    puzzles: !puzzles.includes(undefined),
  };
}

/** The first game that is still to do, if any. */
export function nextIn(day: Day): DayGame | undefined {
  const done = doneIn(day);
  return (Object.keys(done) as DayGame[]).find((it) => !done[it]);
}

/** How one of the day's games went, if it has been played. */
export function resultIn(
  t: Translator,
  { hunt, solitaire, puzzles }: Day,
  game: DayGame,
): string | undefined {
  if (game === "solitaire") return solitaire && resultText(t, solitaire);
  if (game === "puzzles") {
    const count = puzzles.filter(Boolean).length;
    return puzzles.includes(undefined)
      ? undefined
      : t("today.solved", { count, total: puzzles.length });
  }
  if (!hunt.shots) return hunt.isDone ? t("today.gotAway") : undefined;
  const shots = t("finale.shots", { count: hunt.shots });
  return hunt.aim === undefined
    ? shots
    : t("day.figures", { shots, aim: aimFigure(t, hunt.aim) });
}

/** The day as a few lines to send to somebody. The figures come before the picture, for a screen reader. */
export function dayText(t: Translator, day: Day, origin: string): string {
  const { date, streak, hunt, solitaire, puzzles, link = "/today" } = day;
  const time = solitaire?.seconds === undefined
    ? "✓"
    : minutesAndSeconds(solitaire.seconds);
  const inOneLine = (...parts: (string | false | undefined)[]): string =>
    parts.filter(Boolean).join("  ");
  return [
    inOneLine(
      t("day.title", { number: String(dailyNumber(date)) }),
      streak.days > 0 && `🔥 ${streak.days}`,
    ),
    resultIn(t, day, "hunt"),
    inOneLine(
      solitaire && `🧩 ${time}`,
      doneIn(day).puzzles &&
        `💡 ${puzzles.filter(Boolean).length}/${puzzles.length}`,
    ),
    ...hunt.picture ?? [],
    origin + link,
  ].filter(Boolean).join("\n");
}

/** Today as JSON. */
export function dayJson(day: Day): object {
  const { date, streak, link, circle } = day;
  return {
    date,
    streak: streak.days,
    ...doneIn(day),
    link,
    ...circleJson(circle),
  };
}
