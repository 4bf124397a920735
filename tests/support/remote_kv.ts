// A remote Deno KV, with faults on demand. This file is only the KV Connect
// protocol's HTTP side; the bytes pass through to `kv_engine.ts`.

import { hasEngine, spawnEngine } from "@/tests/support/kv_engine.ts";
import { needs } from "@/tests/support/needs.ts";

export const TOKEN = "test-token";
Deno.env.set("DENO_KV_ACCESS_TOKEN", TOKEN);

/** A test that needs the engine. */
export const remoteTest = needs("@deno/kv for this platform", hasEngine());

/** Set `isDown`, or raise `repliesToLose`; `calls` counts what was asked. Benchmarks pass an engine in their own process, which saves a request. */
export function startRemoteKv(engine = spawnEngine()) {
  const stop = new AbortController();
  const remote = {
    isDown: false,
    repliesToLose: 0,
    kilobytesWritten: 0,
    calls: { snapshot_read: 0, atomic_write: 0, watch: 0 },
    [Symbol.dispose]() {
      stop.abort();
      engine.close();
    },
  };
  const databaseId = crypto.randomUUID();

  async function answer(request) {
    const call = new URL(request.url).pathname.split("/")[2];
    const body = await request.bytes();
    if (!call) {
      const endpoints = [{ url: "/data", consistency: "strong" }];
      const expiresAt = new Date(Date.now() + 3_600_000).toISOString();
      return Response.json({
        version: 3,
        databaseId,
        endpoints,
        token: TOKEN,
        expiresAt,
      });
    }
    remote.calls[call]++;
    if (remote.isDown) return new Response("down", { status: 503 });
    if (call !== "atomic_write") return engine.ask(call, body);
    remote.kilobytesWritten += Math.ceil(body.length / 1024);
    const reply = await engine.ask(call, body);
    if (remote.repliesToLose === 0) return reply;
    remote.repliesToLose--;
    await reply.body.cancel();
    return new Response("lost", { status: 502 });
  }

  const { addr } = Deno.serve({
    hostname: "127.0.0.1",
    port: 0,
    signal: stop.signal,
    onListen() {},
  }, answer);
  remote.url = `http://127.0.0.1:${addr.port}`;
  remote.env = { BATTLESHIP_DB: remote.url, DENO_KV_ACCESS_TOKEN: TOKEN };
  return remote;
}
