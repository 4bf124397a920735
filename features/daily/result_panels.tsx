import type { JSX } from "preact";
import type { Status } from "@/browser/update.ts";
import type { ScreenProps } from "@/components/game/game_screen.ts";
import { Link, useTranslator } from "@/components/ui/mod.ts";
import type { View } from "@/engine/match/project.ts";
import { hasWon } from "@/engine/match/standing.ts";
import { type DailyResult, FEWEST_CHARTED } from "@/features/daily/result.ts";
import { scoreText } from "@/features/record/mod.ts";
import type { Translator } from "@/messages/translator.ts";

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
