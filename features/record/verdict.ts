import type { Words } from "../../messages/words.ts";
import type { GameView } from "../../server/games/view.ts";
import type { Score } from "./score.ts";

/** A won hunt beside par and the player's best. */
export function scoreVerdict(t: Words, view: GameView, score: Score): string {
  const { best } = score;
  return t.sentences(
    againstPar(t, view, score),
    best !== undefined &&
      (view.you.shots.length > best
        ? t("verdict.best", { best })
        : t(score.isRecord ? "verdict.isBest" : "verdict.equalsBest")),
    view.you.hintedAt !== undefined && t("list.assisted"),
  );
}

function againstPar(
  t: Words,
  { facts, you }: GameView,
  { par, isUsual }: Score,
): string {
  if (par === undefined) return t("verdict.seeReview");
  const shots = you.shots.length;
  if (facts.hider) {
    return t(shots < par ? "ghost.beaten" : "ghost.toBeat", { count: par });
  }
  const which = isUsual ? "UsualPar" : "Par";
  if (shots === par) return t(`verdict.on${which}`);
  return t(`verdict.${shots < par ? "under" : "over"}${which}`, {
    count: Math.abs(shots - par),
    par,
  });
}
