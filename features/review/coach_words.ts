import { endingOf } from "../../components/game/ending_words.ts";
import { shipClass } from "../../components/names.ts";
import type { Fault } from "../../engine/coach/faults.ts";
import type { Lesson } from "../../engine/coach/lessons.ts";
import { hasWon } from "../../engine/match/standing.ts";
import type { Words } from "../../messages/words.ts";
import type { ReviewedGame } from "./review.ts";

// Expert's accuracy is about 95%, and a careless hunter's about 65%.
const GOOD_ACCURACY = 0.85;
// About half of all games have less luck than this many hits, either way.
const NOTABLE_LUCK = 1.5;
const FEWEST_JUDGED = 10;
const FEWEST_IGNORED = 3;

/** What was wrong with a shot at this cell. */
export function faultText(t: Words, fault: Fault, cell: string): string {
  const { length } = fault.hull;
  switch (fault.kind) {
    case "no-fit":
      return t(
        fault.ships === 1 ? "lesson.no-fit.only" : "lesson.no-fit.smallest",
        { cell, length },
      );
    case "left-wounded":
      return t("lesson.left-wounded.text", { cell, near: fault.hit });
    case "misread-wounded":
      return t(`lesson.misread-wounded.${fault.how}`, {
        cell,
        near: fault.hit,
      });
    case "too-dense":
      return t("lesson.too-dense.text", {
        cell,
        length,
        near: fault.miss,
        count: fault.ways,
      });
    case "open-water":
      return t("lesson.open-water.text", { cell });
  }
}

/** A lesson, whole. It does not give the better cell away. */
export function lessonText(
  t: Words,
  { review }: ReviewedGame,
  lesson: Lesson,
): string {
  const { shot, times, drought } = lesson;
  return t.sentences(
    faultText(t, lesson, review.shots[shot - 1].cell),
    times > 1 && t("coach.times", { count: times }),
    drought && t("coach.drought", { count: drought.misses }),
    drought && drought.ignored >= FEWEST_IGNORED &&
      t("coach.ignored", { count: drought.ignored }),
  );
}

/** The best thing done in a game that has a shot. */
export function praiseText(t: Words, { view, review }: ReviewedGame): string {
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

/** Whether the player sank the whole fleet. */
export function hasCleared({ view }: ReviewedGame): boolean {
  return hasWon(view) && view.them.fleet.every(({ sunk }) => sunk);
}

/** Par is for a whole hunt, in which each shot is answered before the next. */
export function hasPar(game: ReviewedGame): boolean {
  return hasCleared(game) && game.view.terms.turns !== "salvo";
}

/**
 * The whole game: its shots against par, and whether that was luck or skill.
 */
export function overviewText(t: Words, game: ReviewedGame): string {
  const { view, review: { par, shots } } = game;
  const count = Math.abs(shots.length - par);
  const result = !hasPar(game)
    ? endingOf(t, view)
    : count === 0
    ? t("review.onPar")
    : t(shots.length < par ? "review.underPar" : "review.overPar", {
      count,
      par,
    });
  return t.sentences(
    result,
    luckOrSkill(t, game, hasPar(game) && shots.length <= par),
  );
}

function luckOrSkill(
  t: Words,
  { review: { accuracy, luck, hasLuck, shots } }: ReviewedGame,
  madePar: boolean,
): string {
  if (!hasLuck) return t("review.ghost");
  if (shots.length < FEWEST_JUDGED) return t("review.tooFew");
  const fortune = Math.abs(luck) < NOTABLE_LUCK
    ? "even"
    : luck > 0
    ? "lucky"
    : "unlucky";
  const aim = accuracy! >= GOOD_ACCURACY ? "aimed" : "loose";
  if (madePar && aim === "aimed" && fortune === "even") {
    return t("review.bySkill");
  }
  if (madePar && aim === "loose" && luck > 0) return t("review.byLuck");
  return t(`review.${aim}.${fortune}`);
}
