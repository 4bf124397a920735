import type { JSX } from "preact";
import type { ScreenProps } from "@/components/game/game_screen.ts";
import { panelValues } from "@/components/game/panels.ts";
import { Link, useTranslator } from "@/components/ui/mod.ts";
import { isInTime } from "@/features/today/daily_counting.ts";
import {
  boardOf,
  dailyFleet,
  scoreTable,
} from "@/features/today/daily_store.ts";
import { wallClock } from "@/server/days.ts";
import { attemptId } from "@/server/games/attempts.ts";
import { findGame } from "@/server/games/load.ts";
import type { GameView } from "@/server/games/view.ts";
import type { RequestContext, Services } from "@/server/services.ts";

/**
 * Scores below this are left out of the chart, as they almost surely mean that
 * the fleet was known. docs/solver.md has the odds.
 */
export const FEWEST_CHARTED = 22;

/** How many players cleared a board in each number of shots. */
export type DayScores = { shots: number; players: number }[];

export async function readScores(
  { store }: Services,
  date: string,
): Promise<DayScores> {
  return (await store.list(scoreTable(date), 100)).reverse()
    .map(({ id, value }) => ({ shots: Number(id), players: Number(value) }))
    .filter(({ players }) => players > 0);
}

function playersWithin(scores: DayScores, most = Infinity): number {
  return scores.reduce(
    (sum, it) => sum + (it.shots <= most ? it.players : 0),
    0,
  );
}

/** How a finished attempt compares. */
export interface DailyResult {
  /**
   * True for a past board, a late finish, or a second attempt after a merge.
   */
  isPractice: boolean;
  scores: DayScores;
}

/** Compares a finished attempt with everybody's; undefined for other games. */
export async function dailyResult(
  context: RequestContext,
  view: GameView,
): Promise<DailyResult | undefined> {
  const source = boardOf(view.terms);
  if (!source || view.phase.is !== "over") return undefined;
  const { date } = source;
  const [game, countedId, scores] = await Promise.all([
    findGame(context.services, view.id!),
    attemptId(context, dailyFleet(date)),
    readScores(context.services, date),
  ]);
  const { ended = 0 } = game?.stored ?? {};
  return {
    scores,
    isPractice: countedId !== view.id ||
      !isInTime(source, wallClock(ended, context.timeZone)),
  };
}

// Scores run from 17 to 100, and are charted in bands of five from 16.
const BAND = 5;
const BAND_STARTS = Array.from({ length: 17 }, (_, band) => 16 + band * BAND);
const BAR_WIDTH = 20;
const BAR_HEIGHT = 70;

/** Everybody's scores, with the player's place if their `own` is among them. */
export function DailyScores(
  { scores, own }: { scores: DayScores; own?: number },
): JSX.Element {
  const t = useTranslator();
  const charted = scores.filter(({ shots }) => shots >= FEWEST_CHARTED);
  const players = playersWithin(charted);
  const ownCharted = charted.find(({ shots }) => shots === own)?.shots;
  return (
    <figure id="everybody" class="card p-2.5">
      {players > 0 && <ScoreChart scores={charted} own={ownCharted} />}
      <figcaption class="text-xs text-faint">
        {t.sentences(
          !!own && own < FEWEST_CHARTED &&
            t("daily.tooLucky", { count: FEWEST_CHARTED }),
          ownCharted && players > 1
            ? t("sentence.whole", {
              words: t("daily.rank", {
                rank: playersWithin(charted, ownCharted - 1) + 1,
                players,
              }),
            })
            : t("daily.cleared", { count: playersWithin(scores) }),
        )}
      </figcaption>
    </figure>
  );
}

function ScoreChart(
  { scores, own = 0 }: { scores: DayScores; own?: number },
): JSX.Element {
  const t = useTranslator();
  const bands = BAND_STARTS.map((from, index) => {
    const isIn = (shots: number): boolean =>
      shots >= from && shots < from + BAND;
    const players = scores.filter(({ shots }) => isIn(shots))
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
      class="mx-auto max-w-96 fill-current text-xs [text-anchor:middle]"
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
      {panelValues(screen, "shareButton")}
      <Link href="/today" class="button primary">{t("today.title")}</Link>
    </div>
  );
}
