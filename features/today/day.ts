import { hasWon } from "@/engine/match/standing.ts";
import { aimScore, findAims } from "@/features/coach/mod.ts";
import { readStreak, type Streak } from "@/features/player/mod.ts";
import { puzzlesOn } from "@/features/puzzles/mod.ts";
import {
  resultOn,
  resultText,
  type SolitaireResult,
} from "@/features/solitaire/mod.ts";
import { hasPlayed } from "@/features/today/daily.ts";
import { dailyFleet } from "@/features/today/daily_store.ts";
import type { Translator } from "@/messages/translator.ts";
import { findAttempt } from "@/server/games/own_game.ts";
import { viewOf } from "@/server/games/view.ts";
import { localDate, type RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";

export interface Day {
  date: string;
  streak: Streak;
  /** `shots` is there if the fleet was sunk. */
  hunt: { isDone: boolean; shots?: number; aim?: number };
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
  const [streak, hunt, solitaire, puzzles] = await Promise.all([
    readStreak(context),
    readHunt(context, date, waitsForAim),
    resultOn(context, date),
    puzzlesOn(context, date),
  ]);
  return { date, streak, hunt, solitaire, puzzles };
}

async function readHunt(
  context: RequestContext,
  date: string,
  waitsForAim: boolean,
): Promise<Day["hunt"]> {
  const game = await ifReadable(findAttempt(context, dailyFleet(date)));
  if (!game) return { isDone: await hasPlayed(context, date) };
  const view = viewOf(context, game);
  if (!hasWon(view)) return { isDone: view.phase.is === "over" };
  const aims = await findAims(context, game.id, waitsForAim);
  return {
    isDone: true,
    shots: view.you.shots.length,
    aim: aims?.[0] ?? undefined,
  };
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

const EMOJI = { hunt: "🎯", solitaire: "🧩", puzzles: "💡" };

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
  return t.sentences(
    t("verdict.shots", { count: hunt.shots }),
    !!hunt.aim && t("aim.shared", { score: aimScore(hunt.aim) }),
  );
}

/** The day as a few lines to send to somebody. They give no square away. */
export function dayText(t: Translator, day: Day, origin: string): string {
  const results = (Object.keys(EMOJI) as DayGame[]).flatMap((game) => {
    const result = resultIn(t, day, game);
    return result
      ? [
        `${EMOJI[game]} ${
          t("today.line", { game: t(`today.${game}`), result })
        }`,
      ]
      : [];
  });
  const { days: count } = day.streak;
  return [
    t("today.share", { date: day.date }),
    ...results,
    ...count > 1 ? [t("share.streak", { count })] : [],
    `${origin}/today`,
  ].join("\n");
}
