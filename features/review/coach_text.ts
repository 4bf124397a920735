import type { Status } from "@/browser/update.ts";
import { endingOf } from "@/components/game/ending_text.ts";
import type { Fault } from "@/engine/coach/faults.ts";
import type { Lesson } from "@/engine/coach/lessons.ts";
import { hasWon } from "@/engine/match/standing.ts";
import { shipClass } from "@/engine/rules.ts";
import { aimVerdict } from "@/features/aim/mod.ts";
import { scoreText } from "@/features/record/mod.ts";
import type { ReviewedGame } from "@/features/review/queries.ts";
import type { Translator } from "@/messages/translator.ts";

const GOOD_AIM = 0.82;
// The median size of `luck`, in hits. Below it, luck is not worth mentioning.
const NOTABLE_LUCK = 1.5;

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

/** The par to show, if the player sank the whole fleet with single shots. */
export function shownPar({ view, review }: ReviewedGame): number | undefined {
  const hasCleared = view.them.fleet.every(({ sunk }) => sunk);
  return hasCleared && view.you.volleys.length === 0 ? review.par : undefined;
}

/**
 * The whole game: its aim, then how it ended and what luck had to do with it.
 */
export function overview(t: Translator, game: ReviewedGame): Status {
  const { view, review, review: { shots, luck, hasLuck, compared } } = game;
  const par = shownPar(game);
  const result = par ? scoreText(t, shots.length, par) : endingOf(t, view);
  if (!compared) {
    return {
      headline: t("review.title"),
      detail: t.sentences(result, t(`review.${review.unjudged ?? "tooFew"}`)),
    };
  }
  // Luck is named only if it explains why the result and the aim disagree.
  const hasAimedWell = compared.aim >= GOOD_AIM;
  const hasDoneWell = par ? shots.length <= par : hasWon(view);
  const isExplained = hasLuck && hasAimedWell !== hasDoneWell &&
    (hasDoneWell ? luck : -luck) >= NOTABLE_LUCK;
  const fortune = isExplained &&
    t(hasDoneWell ? "review.wasLucky" : "review.wasUnlucky");
  return {
    headline: aimVerdict(t, compared),
    detail: t.sentences(result, fortune),
  };
}
