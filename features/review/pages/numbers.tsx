import type { JSX } from "preact";
import { shotEntry } from "../../../components/names.ts";
import { Figures } from "../../../components/ui/figures.tsx";
import { Link } from "../../../components/ui/link.tsx";
import { Table } from "../../../components/ui/table.tsx";
import { Note } from "../../../components/ui/text.tsx";
import { useWords } from "../../../components/ui/words.ts";
import { shownPar } from "../coach_words.ts";
import { asShown, placeUrl, type ReviewProps } from "../review_screen.ts";
import { LayoutsChart } from "./layouts_chart.tsx";

/** A review's figures, for whoever asks for them. */
export function Numbers({ screen }: ReviewProps): JSX.Element {
  const t = useWords();
  const { view: { terms, you }, review: { accuracy, luck, shots } } = screen;
  const par = shownPar(screen);
  const figures: [string, string | number][] = [[t("log.yours"), shots.length]];
  if (par) figures.push([t("review.par"), par]);
  figures.push([t("review.aim"), t.percent(accuracy!)]);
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
      <Table
        caption={t("review.everyShot")}
        columns={[
          t("column.shot"),
          t("column.chance"),
          t("column.likeliest"),
          t("column.verdict"),
        ]}
        rows={shots.map((it) => asShown(t, it)).map((shot, index) => [
          <Link href={placeUrl(screen, { step: index + 1 })}>
            {index + 1}. {shotEntry(t, terms.rules, you.shots[index])}
          </Link>,
          t.percent(shot.chance),
          t("cell.chance", { cell: shot.bestCell, chance: shot.bestChance }),
          t(`verdict.${shot.verdict}`),
        ])}
      />
    </>
  );
}
