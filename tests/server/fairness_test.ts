import assert from "node:assert/strict";
import { randomLayout } from "@/engine/placement.ts";
import { RULES } from "@/engine/rules.ts";
import { makeLink } from "@/features/player/linking.ts";
import { readRules } from "@/handlers/read_rules.ts";
import { startGame } from "@/server/games/start.ts";
import { RateLimits } from "@/server/http/rate_limits.ts";
import { saveName } from "@/server/identity/profile.ts";
import { CpuQuota } from "@/server/workers/cpu_quota.ts";
import { WorkerQueue } from "@/server/workers/worker_queue.ts";
import { contextOn } from "@/tests/support/contexts.ts";

const requester = (player, address = player) => ({
  player,
  address,
  isNew: false,
  hasDisconnected: () => false,
});
const ECHO = new URL(
  `data:text/javascript,${
    encodeURIComponent(
      "onmessage = ({ data }) => postMessage({ result: data.args[0] })",
    )
  }`,
);

Deno.test("visitors and addresses take turns at a worker, and one cannot fill its queue", async () => {
  const queue = new WorkerQueue(new CpuQuota(true), {
    capacity: 32,
    deadlineMs: 20_000,
    script: ECHO,
  });
  const order = [];
  const requesters = [
    ...new Array(20).fill(requester("hog", "school")),
    requester("neighbour", "school"),
    requester("other"),
  ];
  const outcomes = await Promise.allSettled(
    requesters.map((it) =>
      queue.run([it], { args: [it.player] }).then((name) => order.push(name))
    ),
  );
  assert.deepEqual(order, [
    "hog",
    "other",
    "neighbour",
    "hog",
    "hog",
    "hog",
    "hog",
  ]);
  assert.equal(
    outcomes.filter(({ reason }) => reason?.code === "busy").length,
    15,
  );
});

Deno.test("a visitor who has used their share waits, and their neighbours only after much more", () => {
  const cpuQuota = new CpuQuota(true);
  cpuQuota.charge(requester("hog", "school"), 15_000);
  assert.ok(cpuQuota.waitOf(requester("hog", "school")) > 15_000);
  assert.equal(cpuQuota.waitOf(requester("neighbour", "school")), 0);
  cpuQuota.charge(requester("hog with a new cookie", "school"), 15_000);
  assert.ok(cpuQuota.waitOf(requester("neighbour", "school")) > 0);
  assert.equal(cpuQuota.waitOf(requester("other")), 0);
});

Deno.test("Admiral hides apart from the replies, and only for a game that can be stored", async () => {
  using kv = await Deno.openKv(":memory:");
  const queues = [];
  const run = (
    _,
    job,
  ) => (queues.push(job.queue), randomLayout(RULES.classic, Math.random));
  const context = contextOn(kv, {
    workers: { run },
    limits: new RateLimits(1),
  });
  const start = async (commands) =>
    await startGame(context, {
      rules: RULES.classic,
      opponent: "admiral",
      turns: "alternate",
    }, commands);
  await assert.rejects(start([{ type: "fire", target: "A1" }]), {
    code: "not_started",
  });
  await start();
  await assert.rejects(start(), { code: "rate_limited" });
  assert.deepEqual(queues, ["slow"]);
});

Deno.test("a fleet is judged once, at its asker's cost", () => {
  const charged = [];
  const context = contextOn(null, {
    cpuQuota: { charge: (it) => charged.push(it.player) },
  });
  for (let time = 0; time < 3; time++) {
    readRules(context, { rules: "custom", size: "12", ships: "5,5,5,4,4" });
  }
  assert.deepEqual(charged, ["v"]);
});

Deno.test("names and device links use an allowance", async () => {
  using kv = await Deno.openKv(":memory:");
  const { services } = contextOn(kv, { limits: new RateLimits(600) });
  const newcomer = (id) => ({
    ...contextOn(kv, services, id),
    session: id,
    secret: id,
  });
  for (let count = 0; count < 500; count++) {
    await saveName(newcomer(`p${count}`), "Name");
  }
  await assert.rejects(saveName(newcomer("more"), "Name"), {
    code: "rate_limited",
  });
  await assert.rejects(makeLink(newcomer("more"), ""), {
    code: "rate_limited",
  });
  await saveName(newcomer("p0"), "Another");
});
