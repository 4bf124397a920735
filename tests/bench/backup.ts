import { join } from "node:path";
import { fill } from "@/tests/bench/scale.ts";
import { openEngine } from "@/tests/support/kv_engine.ts";
import { startRemoteKv } from "@/tests/support/remote_kv.ts";
import { launch } from "@/tests/support/server.ts";

export default async function () {
  for (const games of [10_000, 100_000]) {
    const folder = await Deno.makeTempDir();
    const [db, copy, file] = ["a.db", "b.db", "backup"].map((it) =>
      join(folder, it)
    );
    using remote = startRemoteKv(openEngine());
    await fill(db, games);
    for (
      const [task, store] of [["backup", db], ["restore", copy], [
        "restore",
        remote.url,
      ], ["backup", remote.url]]
    ) {
      const kind = store === remote.url ? "remote" : "file";
      console.log(
        `${games} games, ${task}, ${kind}: ${await measure(task, file, store)}`,
      );
    }
    await Deno.remove(folder, { recursive: true });
  }
}

async function measure(task, file, store) {
  const config = JSON.parse(await Deno.readTextFile("deno.json"));
  const args = [...config.tasks[task].split(" ").slice(1), file];
  const start = performance.now();
  const { child, exited, printed } = launch({ BATTLESHIP_DB: store }, { args });
  let peak = 0;
  const timer = setInterval(async () => {
    const status = await Deno.readTextFile(`/proc/${child.pid}/status`).catch(
      () => "",
    );
    peak = Number(status.match(/VmHWM:\s*(\d+)/)?.[1] ?? peak);
  }, 100);
  const { code } = await exited;
  clearInterval(timer);
  if (code) throw new Error(printed.stderr);
  return `${((performance.now() - start) / 1000).toFixed(1)} s, peak ${
    Math.round(peak / 1024)
  } MB`;
}
