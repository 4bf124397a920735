import { countLayouts, RULES, seededRandom } from "@/engine/mod.ts";
import { randomLayout } from "@/engine/placement.ts";
import { playOut } from "@/engine/solver/choose_shot.ts";
import { quantile } from "@/tests/bench/statistics.ts";
import positions from "@/tests/data/positions.json" with { type: "json" };
import { enumerateLayouts } from "@/tests/support/enumerate.ts";
import { allCells } from "@/tests/support/player.ts";

function time(work, runs) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return quantile(times, 0.5);
}

const count = (shots, runs, rules = "classic") =>
  time(() => countLayouts(rules, shots), runs);
const hitsOn = (cells) => cells.map((cell) => ({ cell, result: "hit" }));

export default function () {
  const random = seededRandom("counting");
  const real = Array.from({ length: 100 }, () => {
    const layout = randomLayout(RULES.classic, random);
    const shots = playOut("expert", RULES.classic, layout, random);
    return shots.map((_, fired) => shots.slice(0, fired));
  }).flat();
  for (const shots of real.slice(0, 500)) count(shots, 1);

  console.log(`empty classic board: ${count([], 101).toFixed(2)} ms`);
  const miss = [{ cell: "A2", result: "miss" }];
  console.log(`one miss, so no symmetry: ${count(miss, 101).toFixed(2)} ms`);
  const times = real.map((shots) => count(shots, 1));
  const [p50, p99] = [0.5, 0.99].map((it) => quantile(times, it).toFixed(3));
  console.log(
    `${real.length} positions of real games: p50 ${p50} ms, p99 ${p99} ms`,
  );

  // Scattered open hits are the hard case: climb towards the slowest of them.
  const middle = allCells().filter((cell) => /^[B-I][2-9]$/.test(cell));
  const anyCell = () => middle[Math.floor(random() * middle.length)];
  const slowest = [1, 2, 3, 4, 5, 6, 7, 8].map((hits) => {
    let worst = { cells: [], ms: 0 };
    for (let step = 0; step < 40; step++) {
      const cells = step < 15
        ? Array.from({ length: hits }, anyCell)
        : worst.cells.with(step % hits, anyCell());
      const ms = count(hitsOn(cells), 1);
      if (ms > worst.ms) worst = { cells, ms };
    }
    return { ...worst, ms: count(hitsOn(worst.cells), 5) };
  }).reduce((a, b) => a.ms > b.ms ? a : b);
  console.log(
    `slowest found, hits on ${slowest.cells}: ${slowest.ms.toFixed(0)} ms`,
  );

  for (const { about, rules, shots, total } of positions) {
    if (total < 1e6 || total > 3e7) continue;
    const plain = time(() => enumerateLayouts(RULES[rules], shots), 1);
    const ratio = Math.round(plain / count(shots, 51, rules));
    console.log(
      `${rules}, ${about}: plain enumeration ${
        plain.toFixed(0)
      } ms, ${ratio}× as long`,
    );
  }
}
