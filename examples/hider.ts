// A bot that also hides its fleet: deno task arena examples/hider.ts

import type { Random, Rules } from "../engine/mod.ts";

export { default } from "./bot.ts";

/** Lays each ship across a row of its own, at the left edge or the right. They may touch, so this is not for Sea Battle. */
export function hide(
  { rules, random }: { rules: Rules; random: Random },
): string[] {
  const rows = [..."ABCDEFGHIJ".slice(0, rules.size)];
  return rules.fleet.map(({ length }) => {
    const [row] = rows.splice(Math.floor(random() * rows.length), 1);
    const first = random() < 0.5 ? 1 : rules.size - length + 1;
    return `${row}${first}-${row}${first + length - 1}`;
  });
}
