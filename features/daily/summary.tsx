import type { JSX } from "preact";
import type { Screen } from "../../components/game/game_screen.ts";
import { shareText } from "../../components/game/share_text.ts";
import { Copyable } from "../../components/ui/copyable.tsx";
import { Figures } from "../../components/ui/figures.tsx";
import { Link } from "../../components/ui/link.tsx";
import { Section } from "../../components/ui/text.tsx";
import { useWords } from "../../components/ui/words.ts";
import { hasWon } from "../../engine/match/standing.ts";
import { type DailyResult, FEWEST_CHARTED } from "./result.ts";

// Scores run from 17 to 100, and are charted in bands of five from 16.
const BAND = 5;
const BAND_STARTS = Array.from({ length: 17 }, (_, band) => 16 + band * BAND);
const BAR_WIDTH = 20;
const BAR_HEIGHT = 70;

interface DailySummaryProps {
  screen: Screen;
  result: DailyResult;
}

/** A finished daily board beside par and everybody else's scores. */
export function DailySummary(
  { screen, result }: DailySummaryProps,
): JSX.Element {
  const t = useWords();
  const count = screen.view.you.shots.length;
  const { betterThan, players, secondsToNext, par } = result;
  const isCleared = hasWon(screen.view);
  const minutes = Math.ceil(secondsToNext / 60);
  return (
    <Section heading={t("daily.compare")}>
      <Figures
        figures={[
          [t("log.yours"), isCleared ? count : t("daily.gaveUp")],
          [
            t("daily.par"),
            par ?? t("daily.busy"),
          ],
          [t("daily.streak"), t("count.days", { count: result.streak })],
        ]}
      />
      <p>
        {t.sentences(
          betterThan !== undefined &&
            t("daily.betterThan", { chance: betterThan }),
          isCleared && count < FEWEST_CHARTED &&
            t("daily.tooLucky", { count: FEWEST_CHARTED }),
          t("daily.cleared", { count: players }),
        )} {secondsToNext > 0
          ? t("daily.next", {
            hours: Math.floor(minutes / 60),
            minutes: minutes % 60,
          })
          : <Link href="/daily">{t("daily.newBoard")}</Link>}
      </p>
      {players > 0 && (
        <figure>
          <figcaption class="text-sm text-faint">
            {t("daily.chartCaption")}
          </figcaption>
          <ScoreChart result={result} own={isCleared ? count : undefined} />
        </figure>
      )}
      <Copyable label={t("share.result")} text={shareText(t, screen)} />
    </Section>
  );
}

function ScoreChart(
  { result, own = 0 }: { result: DailyResult; own?: number },
): JSX.Element {
  const t = useWords();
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
