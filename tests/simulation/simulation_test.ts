// Players take random actions across every feature, and the rules are checked
// after each step. Each file in features/ exports `actions` and `rules`.
// FUZZ_RUNS sets the number of runs, and FUZZ_SEED their seed.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { FEATURES } from "@/features/mod.ts";
import { Refused } from "@/tests/simulation/device.ts";
import { Process } from "@/tests/simulation/process.ts";
import { NAMES, World } from "@/tests/simulation/world.ts";

const RUNS = Number(Deno.env.get("FUZZ_RUNS") ?? 12);
const SEED = Number(Deno.env.get("FUZZ_SEED") ?? 1);
const MOST_STEPS = 80;
const MOST_EXTRA_RUNS = 100;
const SHRINKING_MS = Number(Deno.env.get("FUZZ_SHRINK_SECONDS") ?? 60) * 1000;

const folder = new URL("./features/", import.meta.url);
const features = await Promise.all(
  [...Deno.readDirSync(folder)].map(({ name }) => name).sort().map((name) =>
    import(new URL(name, folder).href)
  ),
);
const actions = Object.assign({}, ...features.map((it) => it.actions));
const rules = features.flatMap((it) => Object.entries(it.rules ?? {}));
const completed = new Set();

/** Some actions at the same moment, which may be repeated or cut short. */
class Step {
  constructor(plan) {
    Object.assign(this, plan);
  }

  check() {
    return true;
  }

  async run(_, world) {
    world.repeats = this.mishap === "repeated";
    if (typeof this.mishap === "number") {
      for (const it of world.processes) it.commitsLeft = this.mishap;
    }
    const results = await Promise.allSettled(
      this.moves.map(async ({ name, who, other }) => {
        const { devices } = world;
        const partner = devices[(who + other) % devices.length];
        await actions[name](devices[who], world, partner);
        completed.add(name);
      }),
    );
    world.repeats = false;
    await world.settle();
    for (const { status, reason } of results) {
      if (status === "rejected" && !(reason instanceof Refused)) throw reason;
    }
    await checkRules(world);
  }

  toString() {
    const moves = this.moves.map(({ name, who, other }) =>
      `${NAMES[who]}: ${name} (${NAMES[(who + other) % NAMES.length]})`
    );
    const mishap = typeof this.mishap === "number"
      ? `killed after commit ${this.mishap}`
      : this.mishap;
    return `\n${moves.join(" + ")}${mishap ? `, ${mishap}` : ""}`;
  }
}

async function checkRules(world) {
  // Whatever a crash has interrupted is resumed by its player's next request.
  for (const device of [...world.devices, ...world.oldCookies]) {
    await device.ask("/devices");
  }
  await world.settle();
  const store = await world.snapshot();
  for (const [name, rule] of rules) {
    try {
      await rule(store, world);
    } catch (cause) {
      throw new Error(`Broken rule: ${name}. ${cause.message}`, { cause });
    }
  }
  assert.doesNotMatch(world.log, /"where":"(?!store")/);
}

const moves = fc.record({
  name: fc.noBias(fc.constantFrom(...Object.keys(actions))),
  who: fc.nat(NAMES.length - 1),
  other: fc.integer({ min: 1, max: NAMES.length - 1 }),
});
const steps = fc.record({
  moves: fc.array(moves, { minLength: 1, maxLength: 3 }),
  mishap: fc.oneof(
    { arbitrary: fc.constant(""), weight: 7 },
    { arbitrary: fc.constant("repeated"), weight: 1 },
    { arbitrary: fc.integer({ min: 1, max: 12 }), weight: 2 },
  ),
}).map((plan) => new Step(plan));

Deno.test("whatever players do, and whenever a server dies, every rule holds", async () => {
  const processes = [await Process.start(), await Process.start()];
  const { error } = console;
  let giveUpAt = Infinity;
  const property = fc.asyncProperty(
    fc.noShrink(fc.nat()),
    fc.commands([steps], { maxCommands: MOST_STEPS, size: "max" }),
    async (seed, commands) => {
      fc.pre(Date.now() < giveUpAt);
      await using world = await World.create(seed, processes);
      console.error = (line) => world.log += line;
      const watchers = features.filter((it) => it.onSave).map((it) => ({
        onSave: (...args) => it.onSave(...args, world),
      }));
      for (const { services } of processes) {
        services.features = [...FEATURES, ...watchers];
      }
      try {
        await fc.asyncModelRun(() => ({ model: {}, real: world }), commands);
        for (const it of features) await it.atTheEnd?.(world);
      } catch (failure) {
        giveUpAt = Math.min(giveUpAt, Date.now() + SHRINKING_MS);
        throw failure;
      } finally {
        console.error = error;
      }
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
  const neverCompleted = () =>
    Object.keys(actions).filter((it) => !completed.has(it));
  // Whether a rare action finds what it needs depends on the order of KV's answers.
  for (let more = 1; more <= MOST_EXTRA_RUNS; more++) {
    if (neverCompleted().length === 0) break;
    await fc.assert(property, { seed: SEED + more, numRuns: 1 });
  }
  assert.deepEqual(neverCompleted(), []);
});
