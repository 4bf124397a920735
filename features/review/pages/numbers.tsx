import type { JSX } from "preact";
import { shotEntry } from "@/components/names.ts";
import {
  DataTable,
  Figures,
  Link,
  Note,
  useTranslator,
} from "@/components/ui/mod.ts";
import { inEntries } from "@/engine/match/weapons.ts";
import { aimFigure } from "@/features/aim/mod.ts";
import { shownPar } from "@/features/review/coach_text.ts";
import { LayoutsChart } from "@/features/review/pages/layouts_chart.tsx";
import {
  asShown,
  positionUrl,
  type ReviewProps,
} from "@/features/review/review_screen.ts";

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
