// From spawning a server to its first page. BASELINE names another checkout,
// which has been built, to take turns with.

import { quantile } from "@/tests/bench/statistics.ts";
import { launch, ROOT, startServer } from "@/tests/support/server.ts";

const RUNS = 15;
const BARE =
  `Deno.serve({ port: 0, hostname: "127.0.0.1", onListen: ({ port }) => console.log("is at http://127.0.0.1:" + port + "/ (bare)") }, () => new Response("ok"))`;

export default async function () {
  await using built = await startServer();
  await built.halt();
  const entry = built.name === "Fresh" ? "serve.ts" : "standalone/serve.ts";
  const baseline = Deno.env.get("BASELINE");
  const cases = {
    "a bare server": { args: ["eval", BARE], times: [] },
    [built.name]: { cwd: ROOT, args: ["run", "-A", entry], times: [] },
    ...baseline &&
      { baseline: { cwd: baseline, args: ["run", "-A", entry], times: [] } },
  };
  for (let run = 0; run < RUNS; run++) {
    for (const { times, ...command } of Object.values(cases)) {
      const start = performance.now();
      const server = launch({ BATTLESHIP_DB: built.db }, command);
      await (await fetch((await server.listening).url)).text();
      times.push(performance.now() - start);
      server.child.kill();
      await server.exited;
    }
  }
  for (const [name, { times }] of Object.entries(cases)) {
    console.log(`${name}: ${quantile(times, 0.5).toFixed(0)} ms at the median`);
  }
}
