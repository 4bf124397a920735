import type { JSX } from "preact";
import type { Status } from "@/browser/update.ts";
import type { ScreenProps } from "@/components/game/game_screen.ts";
import { Link, useTranslator } from "@/components/ui/mod.ts";
import type { View } from "@/engine/match/project.ts";
import { hasWon } from "@/engine/match/standing.ts";
import { scoreText } from "@/features/player/mod.ts";
import { DAILY } from "@/features/today/daily.ts";
import { isInTime } from "@/features/today/daily_counting.ts";
import {
  boardOf,
  dailyFleet,
  dailyNumber,
  scoreTable,
} from "@/features/today/daily_store.ts";
import type { Translator } from "@/messages/translator.ts";
import { DAY, wallClock } from "@/server/days.ts";
import { attemptId } from "@/server/games/attempts.ts";
import { findGame } from "@/server/games/load.ts";
import type { GameView } from "@/server/games/view.ts";
import { localTime, type RequestContext } from "@/server/services.ts";

/**
 * Scores below this are left out of the chart, as they almost surely mean that
 * the fleet was known. docs/solver.md has the odds.
 */
export const FEWEST_CHARTED = 22;

/** How a finished attempt compares. */
export interface DailyResult {
  /** The first daily board is number 1. */
  number: number;
  /**
   * True for a past board, a late finish, or a second attempt after a merge.
   */
  isPractice: boolean;
  /** Absent while the workers are too busy to say. */
  par?: number;
  /** How many players cleared the board in each number of shots. */
  scores: { shots: number; players: number }[];
  players: number;
  /**
   * One more than the players who needed fewer shots, if this attempt is in the
   * chart.
   */
  rank?: number;

  /** Zero if a newer board is already out. */
  secondsToNext: number;
}

/** Compares a finished attempt with everybody's; undefined for other games. */
export async function dailyResult(
  context: RequestContext,
  view: GameView,
): Promise<DailyResult | undefined> {
  const source = boardOf(view.terms);
  if (!source || view.phase.is !== "over") return undefined;
  const { date } = source;
  const { store } = context.services;
  const [par, game, countedId, counters] = await Promise.all([
    DAILY.par!(context, view),

    findGame(context.services, view.id!),
    attemptId(context, dailyFleet(date)),
    store.list(scoreTable(date), 100),
  ]);
  const scores = counters.reverse().map(({ id, value }) => ({
    shots: Number(id),
    players: Number(value),
  })).filter(({ shots }) => shots >= FEWEST_CHARTED).filter(({ players }) =>
    players > 0
  );
  const playersOver = (limit: number): number =>
    scores.reduce((sum, it) => sum + (it.shots > limit ? it.players : 0), 0);
  const own = view.you.shots.length;
  const players = playersOver(0);
  const { ended = 0 } = game?.stored ?? {};
  const isPractice = countedId !== view.id ||
    !isInTime(source, wallClock(ended, context.timeZone));
  const isRanked = hasWon(view) && !isPractice &&
    scores.some(({ shots }) => shots === own);
  return {
    number: dailyNumber(date),
    isPractice,
    par,
    scores,
    players,
    rank: isRanked ? players - playersOver(own - 1) + 1 : undefined,

    secondsToNext: Math.max(
      0,
      Math.ceil((Date.parse(date) + DAY - localTime(context)) / 1000),
    ),
  };
}

// Scores run from 17 to 100, and are charted in bands of five from 16.
const BAND = 5;
const BAND_STARTS = Array.from({ length: 17 }, (_, band) => 16 + band * BAND);
const BAR_WIDTH = 20;
const BAR_HEIGHT = 70;

/**
 * The status that shows a ranked attempt's place, instead of the usual ending.
 */
export function rankStatus(
  t: Translator,
  view: View,
  { rank, players, par, secondsToNext }: DailyResult,
): Status | undefined {
  if (!rank) return undefined;
  return {
    headline: players > 1
      ? t("daily.rank", { rank, players })
      : t("daily.first"),
    detail: t.sentences(
      scoreText(t, view.you.shots.length, par),
      nextBoardText(t, secondsToNext),
    ),
    tone: "won",
  };
}

function nextBoardText(t: Translator, seconds: number): string | false {
  const minutes = Math.ceil(seconds / 60);
  if (seconds > 0 && minutes < 60) return t("daily.nextSoon", { minutes });
  return seconds > 0 &&
    t("daily.next", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** Everybody's scores, and when the next board comes. */
export function DailyScores(
  { view, result }: { view: View; result: DailyResult },
): JSX.Element {
  const t = useTranslator();
  const { rank, players, secondsToNext } = result;
  const count = hasWon(view) ? view.you.shots.length : undefined;
  return (
    <figure class="order-first border-b border-line p-2.5">
      {players > 0 && <ScoreChart result={result} own={count} />}
      <figcaption class="text-xs text-faint">
        {t.sentences(
          !!count && count < FEWEST_CHARTED &&
            t("daily.tooLucky", { count: FEWEST_CHARTED }),
          t("daily.cleared", { count: players }),
          !rank && nextBoardText(t, secondsToNext),
        )}
      </figcaption>
    </figure>
  );
}

function ScoreChart(
  { result, own = 0 }: { result: DailyResult; own?: number },
): JSX.Element {
  const t = useTranslator();
  const bands = BAND_STARTS.map((from, index) => {
    const isIn = (shots: number): boolean =>
      shots >= from && shots < from + BAND;
    const players = result.scores.filter(({ shots }) => isIn(shots))
      .reduce((sum, { players }) => sum + players, 0);
    return { from, players, isOwn: isIn(own), x: index * BAR_WIDTH };
  });
  const filled = bands.filter(({ players }) => players > 0);
  const most = Math.max(...filled.map(({ players }) => players));
  const words = filled.map(({ from, players }) =>
    t("daily.band", { players, least: from, most: from + BAND - 1 })
  );
  return (
    <svg
      viewBox="0 0 350 108"
      class="max-w-120 fill-current text-xs [text-anchor:middle]"
      role="img"
      aria-label={t("daily.chart", { bands: t.list(words) })}
    >
      {filled.map(({ players, isOwn, x }) => {
        const height = Math.ceil(players / most * BAR_HEIGHT);
        const top = 88 - height;
        return (
          <g>
            <path
              d={`M${x + 1} 88v-${height}h18V88`}
              class={isOwn ? "fill-gold stroke-accent" : "fill-line"}
            />
            {isOwn && <text x={x + 10} y={top - 5}>{t("daily.you")}</text>}
          </g>
        );
      })}
      <path d="M0 88H340" class="stroke-line" />
      {[20, 40, 60, 80, 100].map((shots) => (
        <text x={(shots - 15.5) * BAR_WIDTH / BAND} y="104">{shots}</text>
      ))}
    </svg>
  );
}

/** The ending of a board that is not today's: sharing it, or going on to today. */
export function DailyQuestion(
  { screen, isPractice }: ScreenProps & { isPractice: boolean },
): JSX.Element {
  const t = useTranslator();
  return (
    <div class="flex flex-wrap items-center justify-end gap-2">
      <p class="grow text-sm/tight font-bold">
        {isPractice && t("daily.practice")}
      </p>
      <Link href={`/games/${screen.view.id}/share`} class="button">
        {t("share.share")}
      </Link>
      <Link href="/today" class="button primary">{t("today.title")}</Link>
    </div>
  );
}
