// CASES may name a JSON file of `{ puzzles }`, each a Solitaire with its `solution`.

import assert from "node:assert/strict";
import { seededRandom } from "@/engine/random.ts";
import { gradeSolitaire, SOLITAIRE_LEVELS } from "@/engine/solitaire/levels.ts";
import { makeSolitaire } from "@/engine/solitaire/make.ts";
import { solveSolitaire } from "@/engine/solitaire/solve.ts";
import { latencies, mean, timed } from "@/tests/bench/statistics.ts";
import { hintsToFinish } from "@/tests/support/solitaire.ts";

const PUZZLES = Number(Deno.env.get("PUZZLES") ?? 1000);

export default async function () {
  const path = Deno.env.get("CASES");
  if (path) await solveCases(JSON.parse(Deno.readTextFileSync(path)).puzzles);
  for (const level of SOLITAIRE_LEVELS) {
    const random = seededRandom(`solitaire ${level}`);
    const [times, puzzles] = [[], []];
    while (puzzles.length < PUZZLES) {
      times.push(await timed(() => puzzles.push(makeSolitaire(level, random))));
    }
    const hints = puzzles.map(hintsToFinish);
    const finished = hints.filter((it) => !it.includes("given-away"));
    const given = mean(puzzles.map((it) => Object.keys(it.given).length));
    console.log(
      `${level}: made in ${latencies(times)}; ${given.toFixed(1)} given; ` +
        `hints finish ${finished.length} of ${PUZZLES}, in ${
          mean(hints.map((it) => it.length)).toFixed(0)
        } steps`,
    );
  }
}

async function solveCases(cases) {
  const times = [];
  for (const puzzle of cases) {
    let found;
    times.push(await timed(() => found = solveSolitaire(puzzle)));
    assert.deepEqual(found, [puzzle.solution]);
  }
  console.log(
    `${cases.length} cases proved unique: ${latencies(times)}, slowest ${
      Math.max(...times).toFixed(1)
    } ms`,
  );
  const graded = cases.filter(gradeSolitaire).length;
  const hinted =
    cases.filter((it) => !hintsToFinish(it).includes("given-away")).length;
  console.log(
    `the levels' steps finish ${graded}; with long chains, ${hinted}`,
  );
}
