import assert from "node:assert/strict";
import { startSchedule } from "@/server/schedule.ts";
import { logged } from "@/tests/support/logged.ts";

Deno.test("a scheduled job that fails is logged, and fails for its host too", async () => {
  const cron = Object.getOwnPropertyDescriptor(Deno, "cron");
  let job;
  Object.defineProperty(Deno, "cron", {
    value: (...args) => job = args.at(-1),
    configurable: true,
  });
  const features = [];
  startSchedule({ features });
  features.push({ scheduled: () => Promise.reject(new Error("no store")) });
  Object.defineProperty(Deno, "cron", cron);
  const lines = await logged(() => assert.rejects(job, /no store/));
  assert.deepEqual(lines.map(({ where }) => where), ["scheduled work"]);
});
