// The whole app inside the test's own process: the real routes and a real KV,
// with no port. `fetch` leads to it, so a test reads the same on a real server.

import { join } from "node:path";
import { FEATURES } from "@/features/mod.ts";
import { isPushService } from "@/features/online/push_services.ts";
import { processDueGames } from "@/features/online/slow_games.ts";
import { buildIfChanged } from "@/scripts/build_if_changed.ts";
import { wrapRouter } from "@/server/http/response_wrapper.ts";
import { inBackground } from "@/server/refusal.ts";
import { runScheduledWork } from "@/server/schedule.ts";
import { openServices } from "@/server/services.ts";
import { readSettings } from "@/server/settings.ts";
import {
  startServer,
  startServerAt,
  useServer,
} from "@/tests/support/server.ts";

/**
 * With BATTLESHIP_SERVER set to fresh or standalone, every app is a real server
 * of that kind.
 */
const usesRealServers = Deno.env.has("BATTLESHIP_SERVER");
const PEER = { remoteAddr: { hostname: "127.0.0.1" } };

const handlers = new Map();
const outputs = new Set();
let pushStandIn;
let building;
// Starting workers is slow, so the apps of one test file share theirs.
let sharedWorkers;

const realFetch = globalThis.fetch;
globalThis.fetch = async (input, init) => {
  const url = new URL(input.url ?? input);
  if (isPushService(url.href)) {
    if (!pushStandIn) throw new Error("No push service");
    return realFetch(pushStandIn + url.pathname, init);
  }
  if (!url.hostname.endsWith(".test")) return realFetch(input, init);
  const handler = handlers.get(url.origin);
  if (!handler) throw new TypeError(`${url.origin} is not running`);
  return await handler(new Request(input, init), PEER);
};

const realError = console.error;
console.error = (line, ...rest) => {
  if (outputs.size === 0) return realError(line, ...rest);
  for (const printed of outputs) printed.stderr += `${line}\n`;
};

/**
 * Serves the routes with these services at a new address, or again at `url`.
 */
export async function mountApp(
  services,
  url = `http://${crypto.randomUUID()}.test`,
) {
  const { mountRoutes } = await import("@/standalone/router.ts");
  handlers.set(url, wrapRouter(services, await mountRoutes(services)));
  return { url, [Symbol.dispose]: () => handlers.delete(url) };
}

/**
 * Builds the scripts and styles that pages refer to, unless they are up to
 * date.
 */
export function ensureBuilt() {
  return building ??= buildIfChanged(false);
}

/** As `startServer`, in this process. */
export function startApp(env = {}) {
  return usesRealServers ? startServer(env) : runApp(env, Date.now);
}

/** As `startServerAt`, in this process. */
export async function startAppAt(time, env = {}, isFrozen = false) {
  if (usesRealServers) return startServerAt(time, env, isFrozen);
  let setTo, setAt;
  const setClock = (time) => [setTo, setAt] = [+new Date(time), Date.now()];
  setClock(time);
  const now = () => isFrozen ? setTo : setTo + Date.now() - setAt;
  return Object.assign(await runApp(env, now), { setClock });
}

/** As `useServer`, in this process. */
export function useApp(env = {}) {
  return useServer(env, startApp);
}

async function runApp(env, now) {
  await ensureBuilt();
  const folder = env.BATTLESHIP_DB ? null : await Deno.makeTempDir();
  const db = env.BATTLESHIP_DB ?? join(folder, "games.db");
  const variables = { BATTLESHIP_RATE_LIMIT: "0", ...env, BATTLESHIP_DB: db };
  const settings = readSettings(new Map(Object.entries(variables)));
  pushStandIn = env.PUSH_STAND_IN;
  let stop;
  const app = {
    db,
    name: "the app in this process",
    async start() {
      const services = await openServices(FEATURES, settings, now);
      if (!settings.rateLimit) {
        services.workers = sharedWorkers ??= services.workers;
      }
      const mounted = await mountApp(services, app.url);
      inBackground(runScheduledWork(services));
      const job = env.PUSH_STAND_IN &&
        setInterval(() => processDueGames(services), 150);
      Object.assign(app, { url: mounted.url, printed: { stderr: "" } });
      outputs.add(app.printed);
      stop = async () => {
        clearInterval(job);
        await services.shutdown.stop();
        mounted[Symbol.dispose]();
        outputs.delete(app.printed);
      };
    },
    async halt() {
      await stop?.();
      stop = undefined;
    },
    async [Symbol.asyncDispose]() {
      await app.halt();
      if (folder) await Deno.remove(folder, { recursive: true });
    },
  };
  await app.start();
  return app;
}
