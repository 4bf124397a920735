import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..", "..");

/** Starts the command of `deno task start`, and keeps all that it prints. */
export function launch(env = {}, { cwd = ROOT, args } = {}) {
  const child = new Deno.Command(Deno.execPath(), {
    args: args ?? ["run", "-A", "scripts/launch.ts", "start"],
    cwd,
    env: { PORT: "0", BATTLESHIP_RATE_LIMIT: "0", NO_COLOR: "1", ...env },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const printed = { stdout: "", stderr: "" };
  const listening = Promise.withResolvers();
  const reading = ["stdout", "stderr"].map(async (name) => {
    for await (const text of child[name].pipeThrough(new TextDecoderStream())) {
      printed[name] += text;
      const found = printed.stdout.match(/is at (http:\S+)\/ \((.*)\)/);
      if (found) listening.resolve({ url: found[1], name: found[2] });
    }
  });
  const exited = Promise.all([child.status, ...reading]).then(([it]) => it);
  return { child, printed, exited, listening: listening.promise };
}

/**
 * Runs `deno run -A`, or another `command`, to its end, and gives what it
 * printed.
 */
export async function runScript(
  args,
  { env, input = "", cwd = ROOT, command = ["run", "-A"] } = {},
) {
  const child = new Deno.Command(Deno.execPath(), {
    args: [...command, ...args],
    cwd,
    env: { NO_COLOR: "1", ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  await new Blob([input]).stream().pipeTo(child.stdin);
  const { code, stdout, stderr } = await child.output();
  const decoder = new TextDecoder();
  return {
    code,
    stdout: decoder.decode(stdout),
    stderr: decoder.decode(stderr),
  };
}

/**
 * Has the launcher build the app and choose between Fresh and the standalone
 * server. Choosing is a third of a start's time, so the choice is kept in the
 * environment, which all the test files share.
 */
async function chosenServer() {
  if (!Deno.env.has("TESTED_SERVER")) {
    await using first = await runServer({}, {});
    const choice = first.name === "Fresh" ? "fresh" : "standalone";
    Deno.env.set("TESTED_SERVER", choice);
  }
  return Deno.env.get("TESTED_SERVER");
}

/** A running server on a database of its own, unless `env` names one. */
export async function startServer(env = {}, options = {}) {
  const BATTLESHIP_SERVER = await chosenServer();
  return runServer({ BATTLESHIP_SERVER, ...env }, options);
}

async function runServer(env, options) {
  const folder = env.BATTLESHIP_DB ? null : await Deno.makeTempDir();
  const db = env.BATTLESHIP_DB ?? join(folder, "games.db");
  const settings = { ...env, BATTLESHIP_DB: db };
  let run;
  const server = {
    db,
    /** Starts it, or starts it again on the same port and database. */
    async start() {
      run = launch(settings, options);
      const address = await Promise.race([run.listening, run.exited]);
      if (!address.url) throw new Error(`No server: ${run.printed.stderr}`);
      settings.PORT = new URL(address.url).port;
      Object.assign(server, address, { printed: run.printed });
    },
    /** Signals the launcher, as a terminal or a service manager would. */
    async halt(signal = "SIGTERM") {
      if (!run) return;
      const { child, exited } = run;
      run = undefined;
      child.kill(signal);
      return await exited;
    },
    /** The id of the process that serves, which is the launcher's child. */
    async pid() {
      const args = ["-P", String(run.child.pid)];
      const { stdout } = await new Deno.Command("pgrep", { args }).output();
      const pid = Number(new TextDecoder().decode(stdout));
      if (!pid) throw new Error("The server's process was not found");
      return pid;
    },
    async crash() {
      Deno.kill(await server.pid(), "SIGKILL");
      await run.exited;
      run = undefined;
    },
    async [Symbol.asyncDispose]() {
      await server.halt();
      if (folder) await Deno.remove(folder, { recursive: true });
    },
  };
  await server.start();
  return server;
}

/**
 * A server whose clock reads `time`, and runs on from there unless it
 * `isFrozen`. `setClock` moves it.
 */
export async function startServerAt(time, env = {}, isFrozen = false) {
  // The launcher cannot preload, so the server's own script is run.
  const isFresh = await chosenServer() === "fresh";
  const entry = isFresh ? "serve.ts" : "standalone/serve.ts";
  const file = await Deno.makeTempFile();
  const setClock = (time) => {
    Deno.writeTextFileSync(
      `${file}.next`,
      JSON.stringify({ time: +new Date(time), setAt: !isFrozen && Date.now() }),
    );
    Deno.renameSync(`${file}.next`, file);
  };
  setClock(time);
  const server = await startServer({ ...env, CLOCK_FILE: file }, {
    args: [
      "run",
      "-A",
      "--preload",
      "./tests/support/clock.ts",
      "--preload",
      "./tests/support/push_preload.ts",
      entry,
    ],
  });
  const stop = server[Symbol.asyncDispose];
  return Object.assign(server, {
    setClock,
    [Symbol.asyncDispose]: () => stop().then(() => Deno.remove(file)),
  });
}

/** One server for the tests of a file, with its database open beside it. */
export function useServer(env = {}, start = startServer) {
  const site = {};
  Deno.test.beforeAll(async () => {
    site.server = await start(env);
    site.url = site.server.url;
    site.kv = await Deno.openKv(site.server.db);
    console.log(`Testing on: ${site.server.name}`);
  });
  Deno.test.afterAll(async () => {
    site.kv?.close();
    await site.server?.[Symbol.asyncDispose]();
  });
  return site;
}
