import { dirname, resolve } from "node:path";
import { PUSH_HOSTS } from "@/features/online/push_services.ts";
import { isFile, readSettings, SETTING_NAMES } from "@/server/settings.ts";
import { ROOT } from "@/standalone/files.ts";

// Fresh reads the first three for its build id; Deno KV reads the others.
const LIBRARY_VARIABLES = [
  "DENO_DEPLOYMENT_ID",
  "GITHUB_SHA",
  "CI_COMMIT_SHA",
  "DENO_KV_*",
];

/** Runs a server script with only the permissions that its settings need. */
export function superviseServer(script: string): Promise<never> {
  const { bind, port, database } = readSettings();
  const folders = database && isFile(database)
    ? [dirname(resolve(database))]
    : [];
  const host = bind.includes(":") ? `[${bind}]` : bind;
  // A remote database names its own data servers, so they cannot be listed.
  const isRemote = !database || /^https?:/.test(database);
  const list = (paths: string[]): string =>
    paths.map((path) => path.replaceAll(",", ",,")).join();
  return supervise([
    "--no-prompt",
    // Left alone, V8 lets garbage pile up in the server and in each worker.
    "--v8-flags=--max-semi-space-size=8,--heap-growing-percent=30",
    `--allow-env=${[...SETTING_NAMES, ...LIBRARY_VARIABLES]}`,
    isRemote
      ? "--allow-net"
      : `--allow-net=${host}:${port},${PUSH_HOSTS.map((it) => `${it}:443`)}`,
    `--allow-read=${list([ROOT, ...folders])}`,
    ...folders.length ? [`--allow-write=${list(folders)}`] : [],
    resolve(ROOT, "scripts/supervised.ts"),
    script,
  ]);
}

/**
 * Runs `deno run` with these arguments, passes signals on, and exits with it.
 */
export async function supervise(args: string[]): Promise<never> {
  // In watch mode Deno survives the app's exit, so it has to be killed.
  const watches = args.some((arg) => arg.startsWith("--watch"));
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", ...args],
    stdin: "piped",
    // The remote KV client would log each of its retries, and not as JSON.
    env: { FRESH_NO_UPDATE_CHECK: "true", DENO_LOG: "info,denokv_remote=off" },
  }).spawn();
  if (Deno.build.os === "windows") {
    // There the console sends Ctrl+C to the child as well.
    Deno.addSignalListener("SIGINT", () => watches && child.kill());
  } else {
    for (const signal of ["SIGINT", "SIGTERM"] as const) {
      Deno.addSignalListener(
        signal,
        () => child.kill(watches ? "SIGKILL" : signal),
      );
    }
  }
  const { code, signal } = await child.status;
  Deno.exit(watches && signal ? 0 : code);
}
