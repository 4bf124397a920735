import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { RULES } from "@/engine/mod.ts";
import { player as playerFeature } from "@/features/player/mod.ts";
import { act } from "@/server/games/act.ts";
import { oddsJob, replyJob } from "@/server/games/solver_jobs.ts";
import { startGame } from "@/server/games/start.ts";
import { RateLimits } from "@/server/http/rate_limits.ts";
import { exportData } from "@/server/player/download.ts";
import { Locks } from "@/server/store/locks.ts";
import { CpuQuota } from "@/server/workers/cpu_quota.ts";
import { WorkerQueue } from "@/server/workers/worker_queue.ts";
import { Workers } from "@/server/workers/workers.ts";
import { contextOn } from "@/tests/support/contexts.ts";
import { logged } from "@/tests/support/logged.ts";

const SOLO = { rules: RULES.classic };
const fire = (target) => [{ type: "fire", target }];
const WAITING = { hasDisconnected: () => false };
const SLOW = ["C3", "G7"].map((cell) => ({ cell, result: "hit" }));
const missAt = (
  index,
) => [...SLOW, {
  cell: `${"AJ"[index % 2]}${(index >> 1) + 1}`,
  result: "miss",
}];

Deno.test("a position is solved once, and a reply does not wait behind hints", async () => {
  const workers = new Workers(false);
  await workers.run(
    WAITING,
    replyJob,
    "easy",
    { rules: RULES.classic, turns: "alternate" },
    [],
    [],
  );
  const hints = Array.from(
    { length: 12 },
    (_, index) => workers.run(WAITING, oddsJob, RULES.classic, missAt(index)),
  );
  const reply = workers.run(
    WAITING,
    replyJob,
    "easy",
    { rules: RULES.classic, turns: "alternate" },
    [],
    [],
  );
  assert.equal(await Promise.race([reply, hints.at(-1)]), await reply);
  assert.equal(
    await workers.run(WAITING, oddsJob, RULES.classic, missAt(11)),
    await hints.at(-1),
  );
});

Deno.test("work is dropped when all who asked for it have hung up", async () => {
  const workers = new Workers(false);
  const gone = { hasDisconnected: () => true };
  const asked = [[WAITING, 0], [gone, 1], [WAITING, 2], [gone, 2]]
    .map(([requester, index]) =>
      workers.run(requester, oddsJob, RULES.classic, missAt(index))
    );
  const outcomes = (await Promise.allSettled(asked)).map(({ reason }) =>
    reason?.code
  );
  assert.deepEqual(outcomes, [undefined, "busy", undefined, undefined]);
});

Deno.test("a worker that exits silently fails one job, and is replaced", async () => {
  const source =
    "onmessage = ({ data }) => data.args[0] ? postMessage({ result: data.args[0] }) : close()";
  const queue = new WorkerQueue(new CpuQuota(false), {
    capacity: 1,
    deadlineMs: 1500,
    script: new URL(`data:text/javascript,${encodeURIComponent(source)}`),
  });
  let outcomes;
  const lines = await logged(async () => {
    outcomes = await Promise.allSettled(
      [0, 7, 8].map((it) => queue.run([WAITING], { args: [it] })),
    );
  });
  assert.deepEqual(outcomes.map(({ value, reason }) => value ?? reason.code), [
    "busy",
    7,
    "busy",
  ]);
  assert.deepEqual(lines.map(({ where }) => where), ["solver"]);
});

Deno.test("the queue for one game is bounded", async () => {
  const locks = new Locks();
  for (let count = 0; count <= 1000; count++) locks.acquire("game");
  await assert.rejects(locks.acquire("game"), { code: "busy" });
});

Deno.test("a refused start uses no allowance", async () => {
  using kv = await Deno.openKv(":memory:");
  const context = contextOn(kv, { limits: new RateLimits(1) });
  for (let count = 0; count < 5; count++) {
    await assert.rejects(startGame(context, SOLO, fire("Z99")), {
      code: "invalid_cell",
    });
  }
  await startGame(context, SOLO);
  await assert.rejects(startGame(context, SOLO), { code: "rate_limited" });
});

Deno.test("an address's games a day are capped", () => {
  let now = 0;
  const limits = new RateLimits(600, () => now);
  for (let game = 0; game < 6000; game++, now += 1000) limits.countNewGame("a");
  assert.throws(() => limits.countNewGame("a"), /today. Try again in 23 h/);
  now = 86_400_000;
  limits.countNewGame("a");
});

Deno.test("a player's unfinished games are capped, unless limits are off", async () => {
  using kv = await Deno.openKv(":memory:");
  let last;
  for (let game = 0; game < 1001; game++) {
    last = [await startGame(contextOn(kv), SOLO), last?.[0]];
  }
  const limited = contextOn(kv, { limits: new RateLimits(600) });
  await assert.rejects(startGame(limited, SOLO), { code: "too_many_games" });
  for (const { id } of last) await act(limited, id, [{ type: "resign" }]);
  await startGame(limited, SOLO);
});

Deno.test("a game that is barely begun is kept for a week, and then for 180 days", async () => {
  const folder = await Deno.makeTempDir();
  {
    using kv = await Deno.openKv(join(folder, "db"));
    using sqlite = new DatabaseSync(join(folder, "db"));
    const days = () =>
      sqlite.prepare("select expiration_ms as at from kv order by at").all()
        .map(({ at }) =>
          at < 0 ? "for good" : Math.round((at - Date.now()) / 86_400_000)
        );
    // The one that stays is the day's count of games.
    const { id } = await startGame(contextOn(kv), SOLO, [
      ...fire("A1"),
      ...fire("A2"),
    ]);
    assert.deepEqual(days(), ["for good", 7, 8, 8, 8]);
    await act(contextOn(kv), id, fire("A3"));
    assert.deepEqual(days(), ["for good", 180, 181, 181, 181]);
  }
  await Deno.remove(folder, { recursive: true });
});

Deno.test("a download that the store cuts short logs one line, and is not valid JSON", async () => {
  using kv = await Deno.openKv(":memory:");
  for (let game = 0; game < 25; game++) await startGame(contextOn(kv), SOLO);
  let pages = 0;
  const failing = contextOn({
    get: (key) => kv.get(key),
    list: (...args) =>
      pages++ ? [Promise.reject(new Error("disk"))] : kv.list(...args),
  }, { features: [playerFeature] });
  let text;
  const lines = await logged(async () =>
    text = await new Response(await exportData(failing)).text()
  );
  assert.equal(lines.length, 1);
  assert.throws(() => JSON.parse(text));
  assert.equal(
    JSON.parse(text.trim().split("\n").at(-1)).error.code,
    "store_unavailable",
  );
});
