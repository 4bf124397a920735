// The SQLite engine of Deno KV's makers, behind the three data calls of the KV
// Connect protocol. Run as a program, it serves them until its input is closed.

import { Buffer } from "node:buffer";
import { createRequire } from "node:module";

const require = createRequire(import.meta.resolve("@deno/kv"));
const { platform, arch } = process;
const suffix = { linux: "-gnu", win32: "-msvc" }[platform] ?? "";
const ADDON = `@deno/kv-${platform}-${arch}${suffix}`;

/** Whether the engine is installed for this platform. */
export function hasEngine() {
  try {
    return !!require.resolve(ADDON);
  } catch {
    return false;
  }
}

/** An empty store in this process. `ask` answers one call. */
export function openEngine() {
  const engine = require(ADDON);
  const db = engine.open(":memory:", true, false);
  const calls = {
    snapshot_read: (body) => engine.snapshotRead(db, body, false),
    atomic_write: (body) => engine.atomicWrite(db, body, false),
    watch: (body) => watch(engine, db, body),
  };
  return {
    ask: async (call, bytes) =>
      new Response(await calls[call](Buffer.from(bytes))),
    close() {},
  };
}

/**
 * The same, in a process of its own. Test files share one process, and the
 * addon can crash a process in which several threads have loaded it.
 */
export function spawnEngine() {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", import.meta.filename],
    cwd: import.meta.dirname,
    env: { NO_COLOR: "1" },
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const port = child.stdout.pipeThrough(new TextDecoderStream()).getReader()
    .read().then(({ value }) => Number(value));
  return {
    ask: async (call, body) =>
      fetch(`http://127.0.0.1:${await port}/${call}`, { method: "POST", body }),
    close: () => void port.then(() => child.stdin.close()),
  };
}

async function watch(engine, db, body) {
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

if (import.meta.main) {
  const { ask } = openEngine();
  const { addr } = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    async (request) =>
      ask(new URL(request.url).pathname.slice(1), await request.bytes()),
  );
  console.log(addr.port);
  await new Response(Deno.stdin.readable).bytes();
  Deno.exit();
}
