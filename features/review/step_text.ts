import type { Status } from "@/browser/update.ts";
import { shotEntry } from "@/components/names.ts";
import { openCell } from "@/engine/match/aim.ts";
import { inEntries } from "@/engine/match/weapons.ts";
import { numberOfCell } from "@/engine/solver/knowledge.ts";
import { verdictOn } from "@/engine/solver/review.ts";
import { overview } from "@/features/review/coach_text.ts";
import { knownBefore } from "@/features/review/queries.ts";
import { asShown, type ReviewScreen } from "@/features/review/review_screen.ts";
import type { Translator } from "@/messages/translator.ts";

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
    aside: view.terms.turns === "salvo" ? t("review.inVolley") : undefined,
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
