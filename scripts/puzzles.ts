// `deno task puzzles [COUNT]` adds puzzles from seeded games until the bank has
// that many. A puzzle's id is its position, so lines are only ever appended.

import { randomLayout } from "@/engine/placement.ts";
import { gradePuzzle } from "@/engine/puzzles/grade.ts";
import { formatPosition } from "@/engine/puzzles/position.ts";
import { PUZZLE_KINDS } from "@/engine/puzzles/puzzle.ts";
import { seededRandom } from "@/engine/random.ts";
import { RULES } from "@/engine/rules.ts";
import { playOut } from "@/engine/solver/choose_shot.ts";
import { gatherKnowledge } from "@/engine/solver/knowledge.ts";
import { maxBy } from "@/engine/solver/max_by.ts";
import {
  type BankLine,
  formatLine,
  parseLine,
} from "@/features/puzzles/bank_line.ts";
import { orExit } from "@/server/log.ts";

const FILE = new URL("../features/puzzles/bank.json", import.meta.url);
const HUNTERS = ["easy", "medium", "hard"] as const;
const rules = RULES.classic;

// New puzzles go to whichever kind is rarest at its difficulty, in bands of
// this many rating points.
const BAND = 150;
const SPACING_EXERCISES = 12;
const GAMES_BETWEEN_RISES = 8;

await orExit(async () => {
  const wanted = Number(Deno.args[0] ?? 0);
  if (!Number.isSafeInteger(wanted) || wanted < 0) {
    throw new Error(`COUNT must be a whole number, not "${Deno.args[0]}".`);
  }
  const bank: BankLine[] = JSON.parse(await Deno.readTextFile(FILE)).map(
    parseLine,
  );
  const positions = new Set(bank.map(({ position }) => position));
  const groups = Map.groupBy(bank, groupOf);
  const sizeOf = (line: BankLine): number =>
    groups.get(groupOf(line))?.length ?? 0;
  for (let game = 0; bank.length < wanted; game++) {
    // The limit rises slowly, so the rarest groups are filled first.
    const hasRoom = (line: BankLine): boolean =>
      sizeOf(line) <
        (line.kind === "space"
          ? SPACING_EXERCISES
          : game / GAMES_BETWEEN_RISES);
    const lines = puzzlesOfGame(game).filter((it) =>
      hasRoom(it) && !positions.has(it.position)
    );
    if (lines.length === 0) continue;
    // One puzzle at most is taken from a game, so that no two look alike.
    const line = maxBy(lines, (it) => -sizeOf(it));
    bank.push(line);
    groups.set(groupOf(line), [...groups.get(groupOf(line)) ?? [], line]);
  }
  await Deno.writeTextFile(
    FILE,
    `${JSON.stringify(bank.map(formatLine), null, 2)}\n`,
  );
  console.log(`The bank has ${bank.length} puzzles.`);
}, "Cannot make puzzles");

function groupOf({ kind, difficulty }: BankLine): string {
  return kind === "space" ? kind : `${kind} ${Math.floor(difficulty / BAND)}`;
}

/** Every position of one seeded game that makes a good puzzle. */
function puzzlesOfGame(game: number): BankLine[] {
  const random = seededRandom(`more puzzles ${game}`);
  const layout = randomLayout(rules, random);
  const played = playOut(HUNTERS[game % HUNTERS.length], rules, layout, random);
  return played.flatMap((_, turn) => {
    const shots = played.slice(0, turn);
    const hits = Math.min(2, gatherKnowledge(rules, shots).openHits.size);
    return [...PUZZLE_KINDS, "space" as const].flatMap((kind) => {
      const difficulty = gradePuzzle({ kind, rules, shots });
      return difficulty
        ? [{ kind, hits, difficulty, position: formatPosition(layout, shots) }]
        : [];
    });
  });
}
