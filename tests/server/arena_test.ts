import assert from "node:assert/strict";
import { join } from "node:path";
import { findProgram, needs } from "@/tests/support/needs.ts";
import { ROOT, runScript } from "@/tests/support/server.ts";

const OPEN =
  `[..."ABCDEFGHIJ".slice(0, rules.size)].flatMap((row, _, rows) => rows.map((_, x) => row + (x + 1)))
  .filter((cell) => !shots.some((it) => it.cell === cell))`;
const AT_RANDOM =
  `const open = ${OPEN}; return open[Math.floor(random() * open.length)];`;

const arena = (...args) =>
  runScript(args, {
    command: ["task", "-q", "arena"],
    env: { INIT_CWD: ROOT },
  });
const botOf = (body) =>
  `export default async ({ rules, shots, random, ...rest }) => { ${body} };`;

async function inArena(source, ...args) {
  const folder = await Deno.makeTempDir();
  await Deno.writeTextFile(join(folder, "my bot.ts"), source);
  const result = await arena(join(folder, "my bot.ts"), ...args);
  await Deno.remove(folder, { recursive: true });
  return result;
}

Deno.test("a bot that fires at random scores what theory says, and what it prints stays out of the JSON", async () => {
  const { stdout, stderr } = await inArena(
    `console.log("hello"); console.table([1]); ${botOf(AT_RANDOM)}`,
    "--games",
    "60",
    "--rules",
    "skirmish",
    "--json",
  );
  const { bots: [{ mean, error, lesson }], levels, ...rest } = JSON.parse(
    stdout,
  );
  assert.deepEqual([Object.keys(rest), typeof lesson], [
    ["rules", "games"],
    "string",
  ]);
  // The last of k marked cells among n lies at k(n + 1) / (k + 1) on average:
  // 95.4 in classic.
  assert.ok(
    error > 0.2 && error < 1 && Math.abs(mean - 14 * 65 / 15) < 3 * error,
    stdout,
  );
  assert.deepEqual(Object.keys(levels), [
    "easy",
    "medium",
    "hard",
    "expert",
    "admiral",
  ]);
  assert.ok(levels.expert < levels.medium && levels.medium < levels.easy);
  assert.match(stderr, /^hello\n.*Values/s);
});

Deno.test("the example is twenty lines, and gets the same report each time", async () => {
  assert.ok(
    (await Deno.readTextFile(join(ROOT, "examples/bot.ts"))).trim().split("\n")
      .length <= 20,
  );
  const [one, two] = await Promise.all(
    [1, 2].map(() =>
      arena("examples/bot.ts", "--games", "8", "--rules", "skirmish")
    ),
  );
  assert.equal(one.stdout, two.stdout);
  assert.match(
    one.stdout,
    /> Your bot +\d+\.\d\d ± [^]*worse than: .*Commodore[^]*commonest lesson, in \d of its first 8 games/,
  );
  const binned = [...one.stdout.matchAll(/^ *\d+-\d+ +(\d+)/gm)].reduce(
    (sum, [, count]) => sum + Number(count),
    0,
  );
  assert.equal(binned, 8);
});

Deno.test("a bot has no permissions, is told only its own answers, and may waste shots beside wrecks", async () => {
  const { code, stderr } = await inArena(
    botOf(`
      for (const name of ["read", "write", "net", "env", "run", "ffi", "sys"]) {
        if (Deno.permissions.querySync({ name }).state === "granted") throw new Error(name);
      }
      if (Object.keys(rest).length || shots.some((it) => it.cells && it.result !== "sunk")) throw new Error("told too much");
      return ${OPEN}[0];`),
    "--games",
    "2",
    "--rules",
    "sea-battle",
  );
  assert.deepEqual([code, stderr], [0, ""]);
});

Deno.test("a bot's fault is told with the game and the position", async () => {
  const late = (step) =>
    `let games = 0; ${
      botOf(
        `if (!shots.length) games++; if (games === 2 && shots.length === 3) { ${step} } return ${OPEN}[0];`,
      )
    }`;
  const faults = [
    ['throw new Error("oops")', /threw Error: oops\n.*bot\.ts:\d/],
    ["while (true);", /no answer in 5 s/],
    [
      "for (const all = [];;) all.push(new Array(1e6).fill(0.5));",
      /more than 512 MB/,
    ],
    ['return "a2"', /fired at A2 again/],
    ['return "K1"', /"K1".*no row K/],
    ["return 7", /returned 7, and not a cell/],
  ];
  await Promise.all(faults.map(async ([step, cause]) => {
    const { code, stdout, stderr } = await inArena(late(step));
    assert.deepEqual([code, stdout], [1, ""]);
    assert.match(stderr, cause);
    assert.match(
      stderr,
      /game 2, at shot 4[^]*^A( {2}[ox#]){3}( {2}\.){7}$[^]*so far: A1 A2 A3$/m,
    );
  }));
});

Deno.test("a bad file or option is named", async () => {
  const cases = [
    [inArena("export const bot = 1;"), /default export must be a function/],
    [inArena("export default ("), /does not load/],
    [arena("nothing.ts"), /no file .*nothing\.ts/],
    [arena("examples/bot.py"), /not a JavaScript or TypeScript file.*--run/],
    [
      arena("examples/bot.ts", "--games", "many"),
      /--games must be .* not "many"/,
    ],
    [arena("examples/bot.ts", "--rules", "chess"), /Unknown rules "chess"/],
  ];
  for (const [run, cause] of cases) {
    const { code, stderr } = await run;
    assert.equal(code, 1);
    assert.match(stderr, cause);
  }
});

needs("python3", findProgram("python3"))(
  "several bots and a program play the same fleets, and those that hide are hunted by all",
  async () => {
    const hider =
      `python3 -u -c "import sys; [print('A1-A2 H1-H3 C8-F8 C1-C5') for _ in sys.stdin]"`;
    const args = [
      "--run",
      "python3 examples/bot.py",
      "--hide",
      hider,
      "examples/bot.ts",
      "examples/hider.ts",
      "--games",
      "6",
      "--rules",
      "skirmish",
    ];
    const [json, text] = await Promise.all([
      arena(...args, "--json"),
      arena(...args),
    ]);
    const { bots, hiding } = JSON.parse(json.stdout);
    assert.deepEqual(bots.map(({ name }) => name), [
      "examples/bot.ts",
      "examples/hider.ts",
      "python3 examples/bot.py",
    ]);
    assert.equal(bots[0].mean, bots[1].mean);
    assert.deepEqual(
      hiding.map(({ hider, hunters }) => [hider, hunters.length]),
      [["examples/hider.ts", 4], ["python3 examples/bot.py", 4], [
        "Admiral",
        4,
      ]],
    );
    assert.match(text.stderr, /runs with your own/);
    assert.match(
      text.stdout,
      /== examples\/bot.ts\n[^=]*Too close to call: .*examples\/hider.ts/,
    );
    const [, count, list] = text.stdout.match(
      /worst game was number \d, with (\d+) shots[^]*?\n\n[^]*?\n\n([^]*?)\n\n/,
    );
    assert.deepEqual([list.split(/\s/).length, list.match(/#/g).length], [
      Number(count),
      4,
    ]);
  },
);

Deno.test("a fleet that is hidden wrongly is named, and so is a program that fails", async () => {
  const hiding = (ships) =>
    inArena(
      `${botOf(AT_RANDOM)} export const hide = () => ${ships};`,
      "--games",
      "2",
      "--rules",
      "skirmish",
    );
  const cases = [
    [hiding('["A1-A2"]'), /while hiding.*rules.fleet has 4 ships/],
    [
      hiding('["A1-B2", "C1-C3", "D1-D4", "E1-E5"]'),
      /minesweeper, A1-B2, must be straight and 2 long/,
    ],
    [
      hiding('["A1-A2", "A2-C2", "D1-D4", "E1-E5"]'),
      /frigate, A2-C2, overlaps/,
    ],
    [arena("--run", "no-such-program"), /"no-such-program" cannot be started/],
    [
      arena("--run", "echo A1"),
      /echo A1 stopped in game 1, at shot 2. Its process ended/,
    ],
    [arena("examples/bot.ts", "--hide", "echo"), /--hide must follow/],
  ];
  for (const [run, cause] of cases) {
    const { code, stderr } = await run;
    assert.equal(code, 1);
    assert.match(stderr, cause);
  }
});
