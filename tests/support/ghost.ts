import { huntFor } from "@/engine/game.ts";
import {
  chooseShot,
  type Level,
  type Random,
  type Rules,
  type Shot,
} from "@/engine/mod.ts";
import { dodge } from "@/engine/solver/ghost.ts";

/**
 * All the answers, replayed on the layout that the ghost takes for one more
 * shot.
 */
export function fireAtGhost(rules: Rules, shots: Shot[], target: string) {
  const hunt = huntFor(rules, dodge(rules, shots, target));
  for (const { cell } of [...shots, { cell: target }]) hunt.shootTarget(cell);
  return hunt;
}

/** Lets a level hunt the ghost to the end. */
export function playGhost(level: Level, rules: Rules, random: Random) {
  let shots: Shot[] = [];
  while (true) {
    const hunt = fireAtGhost(
      rules,
      shots,
      chooseShot(level, rules, shots, random),
    );
    shots = hunt.getShots();
    if (hunt.isOver()) return shots;
  }
}
