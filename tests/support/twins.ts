import { huntFor } from "@/engine/game.ts";
import { findClash, randomLayout } from "@/engine/placement.ts";

/** The answers that a layout gives to these cells. */
export function answers(rules, layout, cells) {
  const hunt = huntFor(rules, layout);
  for (const cell of cells) hunt.shootTarget(cell);
  return hunt.getShots();
}

/**
 * Another layout that gives the same answers to these cells, if one turns up.
 */
export function twinOf(rules, layout, cells, random) {
  const expected = JSON.stringify(answers(rules, layout, cells));
  let twin = layout;
  for (let attempt = 0; attempt < 20; attempt++) {
    randomLayout(rules, random).forEach((placement, index) => {
      if (findClash(rules, twin, index, placement)) return;
      const moved = twin.with(index, placement);
      if (JSON.stringify(answers(rules, moved, cells)) === expected) {
        twin = moved;
      }
    });
  }
  return twin;
}
