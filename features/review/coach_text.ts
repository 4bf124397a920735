import type { Status } from "@/browser/update.ts";
import { endingOf } from "@/components/game/ending_text.ts";
import type { Fault } from "@/engine/coach/faults.ts";
import type { Lesson } from "@/engine/coach/lessons.ts";
import { hasWon } from "@/engine/match/standing.ts";
import { shipClass } from "@/engine/rules.ts";
import { scoreText } from "@/features/record/mod.ts";
import type { CoachedReview, ReviewedGame } from "@/features/review/queries.ts";
import type { Translator } from "@/messages/translator.ts";

const GOOD_AIM = 0.82;
// Expert's aim is about 95%, and a careless hunter's about 65%.
const AIM_GRADES = [[0.92, "superb"], [GOOD_AIM, "good"], [0.7, "fair"], [
  0,
  "loose",
]] as const;
// About half of all games have less luck than this many hits, either way.
const NOTABLE_LUCK = 1.5;
const FEWEST_JUDGED = 10;

/** What was wrong with a shot at this cell, in two short sentences. */
function faultText(t: Translator, fault: Fault, cell: string): string {
  const { length } = fault.hull;
  switch (fault.kind) {
    case "no-fit":
      return t("lesson.no-fit.text", { cell, length });
    case "left-wounded":
      return t("lesson.left-wounded.text", { near: fault.hit });
    case "misread-wounded":
      return t(`lesson.misread-wounded.${fault.how}`);
    case "too-dense":
      return t("lesson.too-dense.text", { length });
    case "open-water":
      return t("lesson.open-water.text");
  }
}

/** A lesson. It does not give the better cell away. */
export function lessonText(
  t: Translator,
  { review }: ReviewedGame,
  lesson: Lesson,
): string {
  return faultText(t, lesson, review.shots[lesson.shot - 1].cell);
}

/** Describes the best thing that the player did. The game must have a shot. */
export function praiseText(
  t: Translator,
  { view, review }: ReviewedGame,
): string {
  const praise = review.praise!;
  const { cell, chance } = review.shots[praise.shot - 1];
  switch (praise.kind) {
    case "sinking":
      return t("praise.sinking", {
        cell,
        ship: shipClass(view.terms.rules, praise.ship),
      });
    case "run":
      return t("praise.run", { cell, count: praise.count });
    case "shot":
      return t("praise.shot", { cell, chance });
  }
}

/** A game's aim, if it had enough shots to tell skill from luck. */
export function judgedAim(
  { accuracy, shots }: CoachedReview,
): number | undefined {
  return shots.filter(({ verdict }) => verdict !== "weapon").length >=
      FEWEST_JUDGED
    ? accuracy!
    : undefined;
}

/** The par to show, if the player sank the whole fleet with single shots. */
export function shownPar({ view, review }: ReviewedGame): number | undefined {
  const hasCleared = view.them.fleet.every(({ sunk }) => sunk);
  return hasCleared && view.you.volleys.length === 0
    ? review.gamePar
    : undefined;
}

/**
 * The whole game: its aim, then how it ended and what luck had to do with it.
 */
export function overview(t: Translator, game: ReviewedGame): Status {
  const { view, review, review: { shots, luck, hasLuck } } = game;
  const [aim, par] = [judgedAim(review), shownPar(game)];
  const result = par ? scoreText(t, shots.length, par) : endingOf(t, view);
  if (aim === undefined) {
    return {
      headline: t("review.title"),
      detail: t.sentences(result, t("review.tooFew")),
    };
  }
  const [, grade] = AIM_GRADES.find(([least]) => aim >= least)!;
  // Luck is named only if it explains why the result and the aim disagree.
  const hasAimedWell = aim >= GOOD_AIM;
  const hasDoneWell = par ? shots.length <= par : hasWon(view);
  const isExplained = hasLuck && hasAimedWell !== hasDoneWell &&
    (hasDoneWell ? luck : -luck) >= NOTABLE_LUCK;
  const fortune = isExplained &&
    t(hasDoneWell ? "review.wasLucky" : "review.wasUnlucky");
  return { headline: t(`aim.${grade}`), detail: t.sentences(result, fortune) };
}
