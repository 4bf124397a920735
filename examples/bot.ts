// A bot to improve. To score it: deno task arena examples/bot.ts
import type { Random, Rules, Shot } from "../engine/mod.ts";

type Turn = { rules: Rules; shots: Shot[]; random: Random };
const steps = (a: string, b: string): number =>
  Math.abs(a.charCodeAt(0) - b.charCodeAt(0)) +
  Math.abs(Number(a.slice(1)) - Number(b.slice(1)));

/** Fires beside a hit until its ship sinks, and otherwise at random. */
export default function bot({ rules, shots, random }: Turn): string {
  const rows = [..."ABCDEFGHIJ".slice(0, rules.size)];
  const open = rows.flatMap((row) => rows.map((_, x) => row + (x + 1)))
    .filter((cell) => !shots.some((shot) => shot.cell === cell));
  const sunk = shots.flatMap((shot) => shot.cells ?? []);
  const hit = shots.filter((s) => s.result === "hit" && !sunk.includes(s.cell));
  const near = open.filter((it) => hit.some((s) => steps(it, s.cell) === 1));
  // To try: follow a line of hits, and search only every other cell.
  const choices = near.length > 0 ? near : open;
  return choices[Math.floor(random() * choices.length)];
}
