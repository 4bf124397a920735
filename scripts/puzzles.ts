// `deno task puzzles [COUNT]` adds puzzles from seeded games until the bank has
// that many. A puzzle's id is its position, so lines are only ever appended.

import { randomLayout } from "@/engine/placement.ts";
import { gradePuzzle } from "@/engine/puzzles/grade.ts";
import { formatPosition } from "@/engine/puzzles/position.ts";
import { PUZZLE_KINDS, type PuzzleKind } from "@/engine/puzzles/puzzle.ts";
import { pick, seededRandom } from "@/engine/random.ts";
import { RULES } from "@/engine/rules.ts";
import { playOut } from "@/engine/solver/choose_shot.ts";
import { gatherKnowledge } from "@/engine/solver/knowledge.ts";
import {
  type BankLine,
  formatLine,
  parseLine,
} from "@/features/puzzles/bank_line.ts";
import { orExit } from "@/server/log.ts";

const FILE = new URL("../features/puzzles/bank.json", import.meta.url);
const HUNTERS = ["easy", "medium", "hard"] as const;
const rules = RULES.classic;

/**
 * Of every 60 puzzles, how many are of each kind, with no, one, or more open
 * hits. Without these quotas, most puzzles would just continue a line of hits.
 */
const MIX: Record<PuzzleKind, number[]> = {
  sure: [12, 6, 3],
  best: [14, 5, 2],
  corner: [15, 3, 0],
};

await orExit(async () => {
  const wanted = Number(Deno.args[0] ?? 3600);
  if (!Number.isSafeInteger(wanted) || wanted < 0) {
    throw new Error(`COUNT must be a whole number, not "${Deno.args[0]}".`);
  }
  const bank: BankLine[] = JSON.parse(await Deno.readTextFile(FILE)).map(
    parseLine,
  );
  const positions = new Set(bank.map(({ position }) => position));
  const tally = Object.fromEntries(
    PUZZLE_KINDS.map((kind) => [kind, [0, 0, 0]]),
  );
  for (const { kind, hits } of bank) tally[kind][hits]++;
  const hasRoom = (kind: PuzzleKind, hits: number): boolean =>
    tally[kind][hits] < wanted * MIX[kind][hits] / 60;

  for (let game = 0; bank.length < wanted; game++) {
    const line = puzzleOfGame(game, hasRoom);
    if (!line || positions.has(line.position)) continue;
    bank.push(line);
    tally[line.kind][line.hits]++;
    if (bank.length % 200 === 0) {
      console.log(`${bank.length} puzzles from ${game + 1} games…`);
    }
  }
  await Deno.writeTextFile(
    FILE,
    `${JSON.stringify(bank.map(formatLine), null, 2)}\n`,
  );
  console.log(`The bank has ${bank.length} puzzles.`);
}, "Cannot make puzzles");

/** Takes at most one puzzle from a game, so that no two look alike. */
function puzzleOfGame(
  game: number,
  hasRoom: (kind: PuzzleKind, hits: number) => boolean,
): BankLine | undefined {
  const random = seededRandom(`puzzles ${game}`);
  const layout = randomLayout(rules, random);
  const played = playOut(HUNTERS[game % HUNTERS.length], rules, layout, random);
  const lines = played.flatMap((_, turn) => {
    const shots = played.slice(0, turn);
    const hits = Math.min(2, gatherKnowledge(rules, shots).openHits.size);
    return PUZZLE_KINDS.filter((kind) => hasRoom(kind, hits)).flatMap(
      (kind) => {
        const difficulty = gradePuzzle({ kind, rules, shots });
        return difficulty
          ? [{
            kind,
            hits,
            difficulty,
            position: formatPosition(layout, shots),
          }]
          : [];
      },
    );
  });
  return lines.length > 0 ? pick(lines, random) : undefined;
}
