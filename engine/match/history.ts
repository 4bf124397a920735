import type { Shot } from "../shot.ts";
import type { View } from "./project.ts";
import { otherSide, type Side } from "./terms.ts";
import { firesAgainAfter } from "./turns.ts";
import { inVolleys } from "./volley.ts";
import { inEntries } from "./weapons.ts";

/** Every shot of a game in the order of firing, which follows from the turn rule. A weapon's shots stay together. */
export function shotsInOrder(
  { terms, you, them }: View,
): { side: Side; shots: Shot[] }[] {
  const left = (you.side === 0 ? [you, them] : [them, you]).map(inVolleys);
  const order = [];
  for (let side = terms.first, volley; (volley = left[side].shift());) {
    order.push(...inEntries(volley).map((shots) => ({ side, shots })));
    if (!firesAgainAfter(terms, volley[0].result)) side = otherSide(side);
  }
  return order;
}
