import type { Status } from "@/browser/update.ts";
import { endingOf } from "@/components/game/ending_text.ts";
import { shotEntry } from "@/components/names.ts";
import type { Fault } from "@/engine/coach/faults.ts";
import type { Lesson } from "@/engine/coach/lessons.ts";
import { openCell } from "@/engine/match/fire.ts";
import { hasWon } from "@/engine/match/standing.ts";
import { firesVolleys } from "@/engine/match/turns.ts";
import { inEntries } from "@/engine/match/weapons.ts";
import { shipClass } from "@/engine/rules.ts";
import { numberOfCell } from "@/engine/solver/knowledge.ts";
import { type ReviewedShot, verdictOn } from "@/engine/solver/review.ts";
import { aimVerdict } from "@/features/coach/aim.ts";
import {
  knownBefore,
  type ReviewedGame,
} from "@/features/coach/review/review.ts";
import type { ReviewScreen } from "@/features/coach/review/screen.ts";
import { scoreText } from "@/features/player/mod.ts";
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

// Chances are shown in whole percent.
const NOTICEABLE_CHANCE = 0.01;

/** The status line of a review, for the shot that it is showing. */
export function stepStatus(t: Translator, screen: ReviewScreen): Status {
  const { view, review, step, tried } = screen;
  if (step === 0) return overview(t, screen);
  if (tried !== undefined) return retryStatus(t, screen, tried);
  const shot = asShown(t, review.shots[step - 1]);
  const { chance, bestCell: cell, bestChance } = shot;
  return {
    headline: t(`verdict.${shot.verdict}`),
    detail: t.sentences(
      t("review.step", {
        step,
        total: review.shots.length,
        entry: shotEntry(
          t,
          view.terms.rules,
          inEntries(view.you.shots)[step - 1],
        ),
      }),
      shot.verdict === "weapon"
        ? t("review.weapon")
        : shot.verdict === "likeliest"
        ? t("review.wasLikeliest", { chance })
        : t("review.wasLessLikely", { chance, cell, bestChance }),
    ),
    aside: firesVolleys(view.terms) ? t("review.inVolley") : undefined,
  };
}

/**
 * How the cell that was tried compares with the likeliest and with the real
 * shot.
 */
export function retryOutcome(
  { view, review, step, odds }: ReviewScreen,
  tried: string,
): { is: "known" | "found" | "better" | "worse"; chance: number } {
  const { rules } = view.terms;
  const chances = odds!.chances.flat();
  const chance = chances[numberOfCell(tried, rules.size)];
  const own = review.shots[step - 1];
  const known = knownBefore({ view, review }, step);
  if (typeof openCell(rules, known, tried) !== "string") {
    return { is: "known", chance };
  }
  if (["likeliest", "close"].includes(verdictOn(chance / own.bestChance))) {
    return { is: "found", chance };
  }
  return {
    is: chance - own.chance >= NOTICEABLE_CHANCE ? "better" : "worse",
    chance,
  };
}

function retryStatus(
  t: Translator,
  screen: ReviewScreen,
  tried: string,
): Status {
  const own = screen.review.shots[screen.step - 1];
  if (!tried) {
    return {
      headline: t("coach.retry"),
      detail: t("retry.task", { cell: own.cell }),
    };
  }
  const { is, chance } = retryOutcome(screen, tried);
  return {
    headline: t(`retry.${is}`),
    detail: is === "known"
      ? t("retry.knownAt", { cell: tried })
      : t("retry.chances", { cell: tried, chance, ownChance: own.chance }),
  };
}

/** Treats a shot as the likeliest if its chance rounds to the best one's. */
export function asShown(t: Translator, shot: ReviewedShot): ReviewedShot {
  return shot.verdict !== "weapon" &&
      t.percent(shot.chance) === t.percent(shot.bestChance)
    ? { ...shot, bestCell: shot.cell, verdict: "likeliest" }
    : shot;
}
