import type { View } from "../../engine/match/project.ts";
import { facesPerson } from "../../engine/match/standing.ts";
import type { Words } from "../../messages/words.ts";
import { shipClass } from "../names.ts";

/** The latest shots of a duel, from both sides. */
export function latestShots(t: Words, view: View): string {
  const { you, them } = view;
  if (you.shots.length + them.shots.length === 0) return t("opening.duel");
  // A friend's reply comes later, when the player's own shot is old news.
  const isOldNews = facesPerson(view) && them.latestRun > 0;
  return t.sentences(
    you.shots.length > 0 && !isOldNews && ownShot(t, view),
    them.latestRun > 0 && theirShots(t, view),
  );
}

/** The player's latest shot. */
export function ownShot(t: Words, view: View): string {
  const { cell, result, ship } = view.you.shots.at(-1)!;
  if (!ship) return t(result === "miss" ? "shot.miss" : "shot.hit", { cell });
  return t(result === "hit" ? "shot.hitShip" : "shot.sunk", {
    cell,
    ship: shipClass(view.terms.rules, ship),
  });
}

function theirShots(t: Words, view: View): string {
  const { them, terms: { rules } } = view;
  const run = them.shots.slice(-them.latestRun);
  if (run.length > 1) {
    const count = run.filter(({ result }) => result !== "miss").length;
    const sunk = run.filter(({ result }) => result === "sunk");
    return t.sentences(
      t("reply.run", { cells: t.list(run.map(({ cell }) => cell)), count }),
      sunk.length > 0 &&
        t("reply.runSunk", {
          count: sunk.length,
          ship: shipClass(rules, sunk[0].ship!),
        }),
    );
  }
  return theirLastShot(t, view);
}

/** The other side's latest shot. */
export function theirLastShot(
  t: Words,
  { you, them, terms: { rules } }: View,
): string {
  const { cell, result } = them.shots.at(-1)!;
  const struck = you.fleet.find(({ cells }) => cells?.includes(cell));
  if (!struck) return t("reply.miss", { cell });
  return t(result === "sunk" ? "reply.sunk" : "reply.hit", {
    cell,
    ship: shipClass(rules, struck.ship),
  });
}
