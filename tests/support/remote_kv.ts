// A remote Deno KV on its makers' SQLite engine, with faults on demand. This
// file is only the KV Connect protocol's HTTP side; the bytes pass through.

import { Buffer } from "node:buffer";
import { createRequire } from "node:module";
import { needs } from "@/tests/support/needs.ts";

export const TOKEN = "test-token";
Deno.env.set("DENO_KV_ACCESS_TOKEN", TOKEN);

function loadEngine() {
  const { platform, arch } = process;
  const suffix = { linux: "-gnu", win32: "-msvc" }[platform] ?? "";
  try {
    return createRequire(import.meta.resolve("@deno/kv"))(
      `@deno/kv-${platform}-${arch}${suffix}`,
    );
  } catch {
    return undefined;
  }
}

const engine = loadEngine();

/** A test that needs the engine. */
export const remoteTest = needs("@deno/kv for this platform", engine);

/** Set `isDown`, or raise `repliesToLose`; `calls` counts what was asked. */
export function startRemoteKv() {
  const db = engine.open(":memory:", true, false);
  const stop = new AbortController();
  const remote = {
    isDown: false,
    repliesToLose: 0,
    kilobytesWritten: 0,
    calls: { snapshot_read: 0, atomic_write: 0, watch: 0 },
    [Symbol.dispose]: () => stop.abort(),
  };
  const databaseId = crypto.randomUUID();

  async function answer(request) {
    const call = new URL(request.url).pathname.split("/")[2];
    const body = Buffer.from(await request.bytes());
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
    if (call === "watch") return new Response(await watch(db, body));
    if (call === "snapshot_read") {
      return new Response(await engine.snapshotRead(db, body, false));
    }
    remote.kilobytesWritten += Math.ceil(body.length / 1024);
    const reply = await engine.atomicWrite(db, body, false);
    if (remote.repliesToLose === 0) return new Response(reply);
    remote.repliesToLose--;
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

async function watch(db, body) {
  const id = await engine.startWatch(db, body, false);
  return new ReadableStream({
    async pull(controller) {
      const message = await engine.dequeueNextWatchMessage(db, id, false);
      const length = Buffer.alloc(4);
      length.writeUInt32LE(message.length);
      controller.enqueue(new Uint8Array(Buffer.concat([length, message])));
    },
    cancel: () => engine.endWatch(db, id, false),
  });
}
