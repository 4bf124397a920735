import type { JSX } from "preact";
import type { DailyResult } from "../../server/games/daily.ts";
import { Copyable } from "../copyable.tsx";
import { Figure } from "../figure.tsx";
import { Link } from "../link.tsx";
import { counted, dateInWords } from "../words.ts";
import type { Screen } from "./screen.ts";

const MARKS_PER_LINE = 10;
// Scores run from 17 to 100, and are charted in bands of five from 16.
const BAND = 5;
const BAND_STARTS = Array.from({ length: 17 }, (_, band) => 16 + band * BAND);
const BAR_WIDTH = 20;
const BAR_HEIGHT = 70;

interface DailySummaryProps {
  screen: Screen;
  result: DailyResult;
}

/** A finished daily board beside expert's score and everybody else's. */
export function DailySummary(
  { screen, result }: DailySummaryProps,
): JSX.Element {
  const { view } = screen;
  const { place, players, secondsToNext, expertShots } = result;
  const minutes = Math.ceil(secondsToNext / 60);
  const text = shareText(screen);
  return (
    <section class="stack">
      <h2 class="heading">How you compare</h2>
      <dl class="figures">
        <Figure
          name="You"
          value={place ? `${view.guesses} shots` : "Gave up"}
        />
        <Figure
          name="Expert"
          value={expertShots ? `${expertShots} shots` : "Busy"}
        />
        <Figure name="Streak" value={counted(result.streak, "day")} />
      </dl>
      <p>
        {place
          ? `You are in place ${place} of ${players} so far.`
          : `${counted(players, "player")} cleared this board so far.`}{" "}
        {secondsToNext > 0
          ? `Next board in ${Math.floor(minutes / 60)} h ${minutes % 60} min.`
          : <Link href="/daily">A new board is out.</Link>}
      </p>
      {players > 0 && (
        <ScoreChart result={result} own={place ? view.guesses : undefined} />
      )}
      <Copyable
        label="Share your result"
        text={text}
        rows={text.split("\n").length + 1}
      />
    </section>
  );
}

/** Only the order of hits and misses, which says nothing of where they fell. */
function shareText({ view, origin }: Screen): string {
  const board = `the Battleship daily board of ${dateInWords(view.daily!)}`;
  const shots = counted(view.guesses, "shot");
  const lines = [
    view.status === "won"
      ? `I cleared ${board} in ${shots}.`
      : `I gave up ${board} after ${shots}.`,
  ];
  const marks = view.shots.map(({ result }) => result === "miss" ? "🌊" : "💥");
  while (marks.length) lines.push(marks.splice(0, MARKS_PER_LINE).join(""));
  return [...lines, `${origin}/daily`].join("\n");
}

function ScoreChart(
  { result, own = 0 }: { result: DailyResult; own?: number },
): JSX.Element {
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
    `${players} in ${from} to ${from + BAND - 1}`
  );
  return (
    <svg
      viewBox="0 0 350 108"
      class="chart"
      role="img"
      aria-label={`Players by shots: ${words.join(", ")}.`}
    >
      {filled.map(({ players, isOwn, x }) => {
        const height = Math.ceil(players / most * BAR_HEIGHT);
        const top = 88 - height;
        return (
          <g class={isOwn ? "own" : undefined}>
            <path d={`M${x + 1} 88v-${height}h18V88`} class="column" />
            {isOwn && <text x={x + 10} y={top - 5}>You</text>}
          </g>
        );
      })}
      <path d="M0 88H340" class="rule" />
      {[20, 40, 60, 80, 100].map((shots) => (
        <text x={(shots - 15.5) * BAR_WIDTH / BAND} y="104">{shots}</text>
      ))}
    </svg>
  );
}
