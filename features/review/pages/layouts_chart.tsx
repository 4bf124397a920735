import type { JSX } from "preact";
import { layoutCount } from "@/components/names.ts";
import { Heading, Note, useTranslator } from "@/components/ui/mod.ts";
import { inEntries } from "@/engine/match/weapons.ts";
import type { ReviewedGame } from "@/features/review/queries.ts";

const LEFT = 78;
const RIGHT = 350;
const TOP = 12;
const BOTTOM = 160;

/** A chart of the possible layouts left before each shot, on a log scale. */
export function LayoutsChart(
  { game: { view, review }, step }: { game: ReviewedGame; step: number },
): JSX.Element {
  const t = useTranslator();
  const { shots, exact } = review;
  const entries = inEntries(view.you.shots);
  const powers = shots.map(({ layouts }) => Math.log10(Math.max(1, layouts)));
  const x = (index: number): number =>
    Math.round(LEFT + (RIGHT - LEFT) * index / Math.max(1, shots.length - 1));
  const y = (power: number): number =>
    Math.round(BOTTOM - (BOTTOM - TOP) * power / powers[0]);
  const points = powers.map((power, index) => `${x(index)} ${y(power)}`);
  const summary = t("review.chartSummary", {
    first: layoutCount(t, shots[0].layouts, exact),
    last: layoutCount(t, shots.at(-1)!.layouts, exact),
  });
  return (
    <figure class="flex min-w-0 flex-col gap-3">
      <figcaption>
        <Heading>{t("review.chart")}</Heading>
        <Note>{summary}</Note>
      </figcaption>
      <svg
        viewBox="0 0 360 184"
        class="max-w-120 fill-current text-xs [text-anchor:middle]"
        role="img"
        aria-label={summary}
      >
        {[0, 3, 6, 9, 12].filter((power) => power <= powers[0]).map((power) => (
          <g>
            <path d={`M${LEFT} ${y(power)}H${RIGHT}`} class="stroke-line" />
            <text x={LEFT - 8} y={y(power) + 4} text-anchor="end">
              {t.roughly(10 ** power)}
            </text>
          </g>
        ))}
        <path
          d={`M${x(step - 1)} ${TOP - 8}V${BOTTOM}`}
          class="stroke-current"
          stroke-dasharray="3"
        />
        <path
          d={`M${points.join("L")}`}
          class="fill-none stroke-accent stroke-2"
        />
        {powers.map((power, index) =>
          entries[index].some(({ result }) => result !== "miss") && (
            <circle cx={x(index)} cy={y(power)} r="2.5" />
          )
        )}
        <text x={LEFT} y="178">{t("review.chartStart")}</text>
        {shots.length > 1 && <text x={RIGHT} y="178">{shots.length}</text>}
      </svg>
    </figure>
  );
}
