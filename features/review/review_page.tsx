import type { JSX } from "preact";
import { Board } from "../../components/board/board.tsx";
import { ShipDrawings } from "../../components/board/ship_drawings.tsx";
import { outcomeOf } from "../../components/game/ending_words.ts";
import { Stage } from "../../components/game/stage.tsx";
import { Link } from "../../components/ui/link.tsx";
import { Sheet } from "../../components/ui/sheet.tsx";
import { Note, Row, Section } from "../../components/ui/text.tsx";
import { useWords } from "../../components/ui/words.ts";
import ReviewStepper from "../../islands/review_stepper.tsx";
import { hasCleared } from "./coach_words.ts";
import { Lessons } from "./lessons.tsx";
import { Numbers } from "./numbers.tsx";
import { ReviewBoard } from "./review_board.tsx";
import {
  placeUrl,
  type ReviewProps,
  type ReviewScreen,
} from "./review_screen.ts";
import { stepText } from "./step_text.ts";
import { Timeline } from "./timeline.tsx";

// Of ten random fleets, being less exposed than this many is well hidden.
const WELL_HIDDEN = 7;

/**
 * The review: the outcome and the board first, then lessons, and numbers on
 * request.
 */
export function ReviewPage(
  { data: screen }: { data: ReviewScreen },
): JSX.Element {
  const t = useWords();
  const { view, review: { shots, exact }, hasNumbers } = screen;
  const back = <Link href={screen.back} class="button">{t("review.back")}
  </Link>;
  if (shots.length === 0) {
    return (
      <Sheet heading={t("review.title")}>
        <p>{t("review.empty")}</p>
        <Row>{back}</Row>
      </Sheet>
    );
  }
  return (
    <div id="step" class="stage mx-auto max-w-(--stage) wide:max-w-none">
      <h1 class="text-headline/7 font-bold">
        {hasCleared(screen)
          ? t("review.sunkIn", { count: shots.length })
          : outcomeOf(t, view)}
      </h1>
      <ReviewStepper
        text={stepText(t, screen)}
        last={shots.length}
        failed={t("review.failed")}
      />
      <Stage id="position" sea={<ReviewBoard screen={screen} />}>
        <Timeline screen={screen} />
        <Lessons screen={screen} />
        {view.terms.turns !== "solo" && <TheirHunt screen={screen} />}
        <Note>{screen.about}{!exact && <>· {t("review.estimates")}</>}</Note>
        <Row>
          <Link
            href={placeUrl(screen, { hasNumbers: !hasNumbers }, "numbers")}
            class="button"
          >
            {t(hasNumbers ? "review.hideNumbers" : "review.showNumbers")}
          </Link>
          {back}
        </Row>
        <div id="numbers" class="grid grid-cols-1 gap-3">
          {hasNumbers && <Numbers screen={screen} />}
        </div>
      </Stage>
      <ShipDrawings rules={[view.terms.rules]} />
    </div>
  );
}

/** The other side's shots, and how well the player's fleet was hidden. */
function TheirHunt(
  { screen: { view: { terms: { rules }, you, them }, review: { hiding = 5 } } }:
    ReviewProps,
): JSX.Element {
  const t = useWords();
  const hidden = hiding >= WELL_HIDDEN
    ? t("review.hidden.well", { count: Math.min(9, hiding) })
    : 10 - hiding >= WELL_HIDDEN
    ? t("review.hidden.poorly", { count: Math.min(9, 10 - hiding) })
    : t("review.hidden.usual");
  return (
    <Section heading={t("review.theirShots")}>
      <p class="text-sm">
        {t.sentences(
          t("review.theyFired", { count: them.shots.length }),
          hidden,
        )}
      </p>
      <div class="own mx-auto w-full max-w-64">
        <Board
          caption={t("waters.yours")}
          chart={{ rules, shots: them.shots, fleet: you.fleet }}
        />
      </div>
    </Section>
  );
}
