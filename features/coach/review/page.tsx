import type { JSX } from "preact";
import { TallyFigure } from "@/browser/status_line.tsx";
import { Board } from "@/components/board/board.tsx";
import { fleetAfter, FleetList } from "@/components/board/fleet_list.tsx";
import { ShipDrawings } from "@/components/board/ship_drawings.tsx";
import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Stage } from "@/components/game/stage.tsx";
import {
  Icon,
  Link,
  Note,
  Row,
  Section,
  TextPage,
  useTranslator,
} from "@/components/ui/mod.ts";
import { isHunt } from "@/engine/match/turns.ts";
import { inEntries } from "@/engine/match/weapons.ts";
import { aimFigure } from "@/features/coach/aim.ts";
import { oddsUrl } from "@/features/coach/odds_position.ts";
import { AimLine } from "@/features/coach/review/aim_line.tsx";
import { ReviewBoard } from "@/features/coach/review/board.tsx";
import { LessonCard } from "@/features/coach/review/lesson_card.tsx";
import { Numbers } from "@/features/coach/review/numbers.tsx";
import { knownBefore } from "@/features/coach/review/review.ts";
import {
  positionUrl,
  type ReviewProps,
  type ReviewScreen,
} from "@/features/coach/review/screen.ts";
import { stepStatus } from "@/features/coach/review/text.ts";
import ReviewStepper from "@/islands/review_stepper.tsx";
import type { RouteContext } from "@/server/http/context.ts";

// A fleet is "well hidden" if this many of ten random fleets are easier to
// find.
const WELL_HIDDEN = 7;

/**
 * The review page: aim, board, chart and one lesson, with optional statistics.
 */
export function ReviewPage(
  { data: screen }: { data: ReviewScreen },
): JSX.Element {
  const t = useTranslator();
  const { view, review: { shots, exact }, hasNumbers } = screen;
  const back = (
    <Link href={screen.back} class="button quiet">{t("review.back")}</Link>
  );
  const aim = screen.review.compared?.aim;
  if (shots.length === 0) {
    return (
      <TextPage heading={t("review.title")}>
        <p>{t("review.empty")}</p>
        <Row>{back}</Row>
      </TextPage>
    );
  }
  const status = stepStatus(t, screen);
  return (
    <div
      id="step"
      data-status={JSON.stringify(status)}
      class="stage mx-auto max-w-(--stage) pb-2 wide:max-w-(--stage-and-side)"
    >
      <h1 class="sr-only">{t("review.title")}: {screen.about}</h1>
      <div class="flex h-16 items-start justify-between gap-2 *:first:min-w-0 *:first:grow">
        <ReviewStepper
          status={status}
          last={shots.length}
          failed={t("review.failed")}
        />
        {aim !== undefined && (
          <TallyFigure
            value={aimFigure(t, aim)}
            unit={t("review.aim")}
            isGold
          />
        )}
      </div>
      <Stage
        id="position"
        sea={
          <div class="mx-auto portrait:single:max-w-[max(264px,var(--screen)-23.5rem)]">
            <ReviewBoard screen={screen} />
          </div>
        }
      >
        <div class="wide:mt-[18px] cramped:order-1">
          {screen.tried === undefined ? <AimLine screen={screen} /> : (
            <FleetList
              heading={t("fleet.hidden")}
              rules={view.terms.rules}
              fleet={fleetAfter(
                view.terms.rules,
                knownBefore(screen, screen.step),
              )}
            />
          )}
        </div>
        <LessonCard screen={screen} />
        <div class="flex flex-wrap justify-around cramped:order-1">
          {back}
          <Link
            href={positionUrl(screen, { hasNumbers: !hasNumbers }, "numbers")}
            class="button quiet"
          >
            {t(hasNumbers ? "review.hideNumbers" : "review.showNumbers")}
          </Link>
        </div>
        {screen.step > 0 && screen.tried === undefined && (
          <Link
            href={oddsUrl(view.terms.rules, knownBefore(screen, screen.step))}
            class="button quiet"
          >
            {t("odds.explore")}
          </Link>
        )}
        {!exact && <Note>{t("review.estimates")}</Note>}
        <div id="numbers" class="grid grid-cols-1 gap-3 cramped:order-1">
          {hasNumbers && (
            <>
              {screen.step > 0 && <Note>{t("review.numbersNote")}</Note>}
              <Numbers screen={screen} />
              {!isHunt(view.terms) && <TheirHunt screen={screen} />}
            </>
          )}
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
  const t = useTranslator();
  const hidden = hiding >= WELL_HIDDEN
    ? t("review.hidden.well", { count: Math.min(9, hiding) })
    : 10 - hiding >= WELL_HIDDEN
    ? t("review.hidden.poorly", { count: Math.min(9, 10 - hiding) })
    : t("review.hidden.usual");
  return (
    <Section heading={t("review.theirShots")}>
      <p class="text-sm">
        {t.sentences(
          t("review.theyFired", { count: inEntries(them.shots).length }),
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

/** The link from a finished game to its review. */
export function reviewPanels(
  { state: { t } }: RouteContext,
  { view: { id, phase, you } }: Screen,
): Panels | undefined {
  if (phase.is !== "over" || you.shots.length === 0) return undefined;
  return {
    more: (
      <Link href={`/games/${id}/review`} class="item">
        {t("review.title")}
        <Icon name="chart" />
      </Link>
    ),
  };
}
