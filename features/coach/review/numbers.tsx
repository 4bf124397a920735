import type { JSX } from "preact";
import { layoutCount, shotEntry } from "@/components/names.ts";
import {
  DataTable,
  Figures,
  Heading,
  Link,
  Note,
  useTranslator,
} from "@/components/ui/mod.ts";
import { inEntries } from "@/engine/match/weapons.ts";
import { aimFigure } from "@/features/coach/aim.ts";
import type { ReviewedGame } from "@/features/coach/review/review.ts";
import {
  positionUrl,
  type ReviewProps,
} from "@/features/coach/review/screen.ts";
import { asShown, shownPar } from "@/features/coach/review/text.ts";

/** The detailed statistics of a review. */
export function Numbers({ screen }: ReviewProps): JSX.Element {
  const t = useTranslator();
  const { view: { terms, you }, review: { compared, luck, shots } } = screen;
  const par = shownPar(screen);
  const entries = inEntries(you.shots);
  const figures: [string, string | number][] = [[t("log.yours"), shots.length]];
  if (par) figures.push([t("review.par"), par]);
  if (compared) figures.push([t("review.aim"), aimFigure(t, compared.aim)]);
  if (screen.review.hasLuck) {
    figures.push([
      t("review.luck"),
      t(luck < 0 ? "review.unlucky" : "review.lucky", {
        hits: t.tenths(Math.abs(luck)),
      }),
    ]);
  }
  return (
    <>
      <Figures figures={figures} />
      <Note>{t("review.figures.about")}</Note>
      <LayoutsChart game={screen} step={Math.max(1, screen.step)} />
      <DataTable
        caption={t("review.everyShot")}
        columns={[
          t("column.shot"),
          t("column.chance"),
          t("column.likeliest"),
          t("column.verdict"),
        ]}
        rows={shots.map((it) => asShown(t, it)).map((shot, index) => [
          <Link href={positionUrl(screen, { step: index + 1 })}>
            {index + 1}. {shotEntry(t, terms.rules, entries[index])}
          </Link>,
          ...shot.verdict === "weapon" ? ["–", "–"] : [
            t.percent(shot.chance),
            t("cell.chance", {
              cell: shot.bestCell,
              chance: shot.bestChance,
            }),
          ],
          t(`verdict.${shot.verdict}`),
        ])}
      />
    </>
  );
}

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
