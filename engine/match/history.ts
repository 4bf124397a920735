import type { Shot } from "../shot.ts";
import type { View } from "./project.ts";
import { otherSide, type Side } from "./terms.ts";
import { inVolleys } from "./volley.ts";

/**
 * Every shot of a game in the order of firing, which follows from the turn
 * rule.
 */
export function shotsInOrder(
  { terms, you, them }: View,
): { side: Side; shot: Shot }[] {
  const left = (you.side === 0 ? [you, them] : [them, you]).map(inVolleys);
  const order = [];
  for (let side = terms.first, volley; (volley = left[side].shift());) {
    order.push(...volley.map((shot) => ({ side, shot })));
    const keepsTurn = terms.turns === "solo" ||
      terms.turns === "streak" && volley[0].result !== "miss";
    if (!keepsTurn) side = otherSide(side);
  }
  return order;
}
