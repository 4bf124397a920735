import type { JSX } from "preact";
import type { Odds } from "../../engine/solver/odds.ts";
import ReviewStepper from "../../islands/review_stepper.tsx";
import type { ReviewedGame } from "../../server/games/review.ts";
import { Board } from "../board/board.tsx";
import { ShipDrawings } from "../board/ship_drawings.tsx";
import { Stage } from "../game/layout.tsx";
import { shotEntry } from "../names.ts";
import { Figures } from "../ui/figures.tsx";
import { Link } from "../ui/link.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Table } from "../ui/table.tsx";
import { Heading, Note, Section } from "../ui/text.tsx";
import { useWords } from "../ui/words.ts";
import { LayoutsChart } from "./layouts_chart.tsx";
import { comparison, stepText } from "./step_text.ts";

/** A review open at one shot. There are no odds if no shot was fired. */
export interface ReviewScreen extends ReviewedGame {
  /** Where its game is, and what that is called. */
  back: string;
  about: string;
  step: number;
  odds?: Odds;
}

/** The review: the game in words, then one shot on the board, then them all. */
export function ReviewPage({ data }: { data: ReviewScreen }): JSX.Element {
  const t = useWords();
  const { view, review, step, odds } = data;
  const { terms: { rules }, you: { shots } } = view;
  const back = <Link href={data.back}>{t("review.back")}</Link>;
  if (!odds) {
    return (
      <Sheet heading={t("review.title")}>
        <p>{t("review.empty")} {back}</p>
      </Sheet>
    );
  }
  const words = {
    previous: t("review.previous"),
    next: t("review.next"),
    steps: t("review.steps"),
    keys: t("review.keys"),
    failed: t("review.failed"),
  };
  return (
    <div class="stage mx-auto flex max-w-xl flex-col gap-6 pt-2 wide:max-w-none">
      <section class="grid grid-cols-1 gap-3">
        <h1 class="text-[1.75rem]/tight font-extrabold">{t("review.title")}</h1>
        <Note>{data.about} · {back}</Note>
        <Summary game={data} />
      </section>
      <Section id="step" heading={t("review.shotByShot")}>
        <ReviewStepper
          text={stepText(t, data, step)}
          step={step}
          last={shots.length}
          words={words}
        />
        <Stage
          id="position"
          sea={
            <Board
              caption={t("review.board", { step })}
              chart={{
                rules,
                shots: shots.slice(0, step - 1),
                odds,
                ringed: shots[step - 1].cell,
              }}
            />
          }
        >
          <Note>{t("review.boardNote")}</Note>
          <LayoutsChart game={data} step={step} />
        </Stage>
      </Section>
      <ShipDrawings rules={[rules]} />
      <Table
        caption={t("review.everyShot")}
        columns={[
          t("column.shot"),
          t("column.chance"),
          t("column.likeliest"),
          t("column.verdict"),
        ]}
        rows={review.shots.map((shot, index) => [
          <a href={stepUrl(index + 1)}>
            {index + 1}. {shotEntry(t, rules, shots[index])}
          </a>,
          t.percent(shot.chance),
          `${shot.bestCell} ${t.percent(shot.bestChance)}`,
          t(`verdict.${shot.verdict}`),
        ])}
      />
    </div>
  );
}

function Summary({ game: { review } }: { game: ReviewedGame }): JSX.Element {
  const t = useWords();
  const { accuracy, luck, shots, costliest, impossible, exact } = review;
  const hits = t.tenths(Math.abs(luck));
  const fortune = luck < 0 ? "unlucky" : "lucky";
  const shotLink = (step: number): JSX.Element => (
    <a href={stepUrl(step)}>
      {t("review.shotLink", { step, cell: shots[step - 1].cell })}
    </a>
  );
  return (
    <>
      <Figures
        figures={[
          [t("log.yours"), shots.length],
          [t("review.expertShots"), review.expertShots],
          [t("review.accuracy"), t.percent(accuracy ?? 0)],
          [t("review.luck"), t(`review.${fortune}`, { hits })],
        ]}
      />
      <p class="max-w-2xl">
        {t.sentences(
          t(`review.${fortune}.about`, { hits }),
          !exact && t("review.estimates"),
        )}
      </p>
      <Heading>{t("review.costliest")}</Heading>
      {costliest.length === 0
        ? <p>{t("review.noneCostly")}</p>
        : (
          <ol class="grid gap-1">
            {costliest.map((step) => (
              <li>{shotLink(step)} {comparison(t, shots[step - 1])}</li>
            ))}
          </ol>
        )}
      <p>
        {impossible.length === 0
          ? t("review.allPossible")
          : t("review.impossible", { count: impossible.length })}
        {impossible.map((step) => <>{" "}{shotLink(step)}</>)}
      </p>
    </>
  );
}

function stepUrl(step: number): string {
  return `?shot=${step}#step`;
}
