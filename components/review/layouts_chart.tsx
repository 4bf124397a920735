import type { JSX } from "preact";
import type { ReviewedGame } from "../../server/games/review.ts";
import { layoutCount, roughly } from "../words.ts";

const LEFT = 78;
const RIGHT = 350;
const TOP = 12;
const BOTTOM = 160;

/** The possible layouts falling shot by shot, on a scale of powers of ten. */
export function LayoutsChart(
  { game: { view, review }, step }: { game: ReviewedGame; step: number },
): JSX.Element {
  const { shots, exact } = review;
  const powers = shots.map(({ layouts }) => Math.log10(Math.max(1, layouts)));
  const x = (index: number): number =>
    Math.round(LEFT + (RIGHT - LEFT) * index / Math.max(1, shots.length - 1));
  const y = (power: number): number =>
    Math.round(BOTTOM - (BOTTOM - TOP) * power / powers[0]);
  const points = powers.map((power, index) => `${x(index)} ${y(power)}`);
  const summary = `From ${layoutCount(shots[0].layouts, exact)} before your ` +
    `first shot to ${
      layoutCount(shots.at(-1)!.layouts, exact)
    } before your last.`;
  return (
    <figure class="stack">
      <figcaption>
        <span class="heading block">Possible layouts, shot by shot</span>
        <span class="note">{summary} Dots are hits.</span>
      </figcaption>
      <svg viewBox="0 0 360 184" class="chart" role="img" aria-label={summary}>
        {[0, 3, 6, 9, 12].filter((power) => power <= powers[0]).map((power) => (
          <g>
            <path d={`M${LEFT} ${y(power)}H${RIGHT}`} class="rule" />
            <text x={LEFT - 8} y={y(power) + 4} class="end">
              {roughly(10 ** power)}
            </text>
          </g>
        ))}
        <path d={`M${x(step - 1)} ${TOP - 8}V${BOTTOM}`} class="cursor" />
        <path d={`M${points.join("L")}`} class="trace" />
        {powers.map((power, index) =>
          view.shots[index].result !== "miss" && (
            <circle cx={x(index)} cy={y(power)} r="2.5" />
          )
        )}
        <text x={LEFT} y="178">shot 1</text>
        {shots.length > 1 && <text x={RIGHT} y="178">{shots.length}</text>}
      </svg>
    </figure>
  );
}
