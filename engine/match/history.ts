import type { Shot } from "../shot.ts";
import type { View } from "./project.ts";
import { otherSide, type Side } from "./terms.ts";

/**
 * Every shot of a game in the order of firing, which follows from the turn
 * rule.
 */
export function shotsInOrder(
  { terms, you, them }: View,
): { side: Side; shot: Shot }[] {
  const left = (you.side === 0 ? [you, them] : [them, you]).map((
    { shots },
  ) => [...shots]);
  const order = [];
  for (let side = terms.first, shot; (shot = left[side].shift());) {
    order.push({ side, shot });
    const keepsTurn = terms.turns === "solo" ||
      terms.turns === "streak" && shot.result !== "miss";
    if (!keepsTurn) side = otherSide(side);
  }
  return order;
}
