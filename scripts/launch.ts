// `deno task start` and `deno task dev`: Fresh, unless JSR cannot be reached.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { orExit } from "../server/log.ts";
import { readSettings } from "../server/settings.ts";
import { filesIn, OUTPUT, ROOT } from "../standalone/files.ts";
import { STYLESHEETS } from "../styles/build.ts";
import { supervise, superviseServer } from "./supervise.ts";

const SOURCES = [
  "browser",
  "components",
  "features",
  "islands",
  "routes",
  "styles",
];
// A registry that takes the connection and never answers must not stop the
// start.
const JSR_MS = 20_000;
const TIMED_OUT = "the registry did not answer in time";
const JSR_UNREACHABLE = /Import 'https:\/\/jsr\.io\/[^']*' failed(?!: 404)/;

await orExit(async () => {
  readSettings();
  const isFresh = await chooseFresh();
  if (Deno.args[0] === "dev") {
    const watched = SOURCES.map((folder) => `${folder}/`).join();
    const script = isFresh ? "dev.ts" : "standalone/dev.ts";
    await supervise([
      "-A",
      `--watch=${watched},handlers/,server/,engine/,messages/`,
      script,
    ]);
  }
  await buildIfChanged(isFresh);
  await superviseServer(isFresh ? "serve.ts" : "standalone/serve.ts");
});

async function chooseFresh(): Promise<boolean> {
  const forced = Deno.env.get("BATTLESHIP_SERVER") || undefined;
  if (forced === "standalone") return false;
  if (forced !== undefined && forced !== "fresh") {
    const value = JSON.stringify(forced);
    throw new Error(
      `BATTLESHIP_SERVER must be fresh or standalone, not ${value}.`,
    );
  }
  const failure = await failureOf(["cache", "main.ts", "dev.ts"], JSR_MS);
  if (!failure) return true;
  if (forced || failure !== TIMED_OUT && !JSR_UNREACHABLE.test(failure)) {
    throw new Error(`Fresh cannot be loaded: ${failure}`);
  }
  console.log(
    "JSR cannot be reached, so the standalone server is used, not Fresh.",
  );
  return false;
}

/** A restart, or a second server in this folder, reuses the build. */
async function buildIfChanged(isFresh: boolean): Promise<void> {
  // Servers that start together take turns, so that only the first one builds.
  // On Windows a lock would also stop the others from reading this file.
  using turn = await Deno.open(import.meta.filename!);
  if (Deno.build.os !== "windows") await turn.lock(true);
  const hash = createHash("sha256").update(
    readFileSync(join(ROOT, "deno.json")),
  );
  for (const folder of [...SOURCES, "engine", "standalone", "static"]) {
    for (
      const file of filesIn(folder).filter((it) =>
        folder !== "static" || !it.endsWith(".css")
      )
    ) {
      hash.update(file).update(readFileSync(join(ROOT, folder, file)));
    }
  }
  const sources = hash.digest("hex");
  const stamp = join(ROOT, isFresh ? "_fresh" : OUTPUT, "sources.sha256");
  const isBuilt = existsSync(stamp) &&
    STYLESHEETS.every((name) => existsSync(join(ROOT, `static/${name}.css`)));
  if (isBuilt && readFileSync(stamp, "utf8") === sources) return;

  const script = isFresh ? ["dev.ts", "build"] : ["standalone/build.ts"];
  const failure = await failureOf(["run", "-A", ...script]);
  if (failure) throw new Error(`the build failed: ${failure}`);
  writeFileSync(stamp, sources);
}

/** Runs Deno, and gives what it said if it failed. */
async function failureOf(
  args: string[],
  limitMs?: number,
): Promise<string | undefined> {
  const signal = limitMs ? AbortSignal.timeout(limitMs) : undefined;
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args,
    signal,
    cwd: ROOT,
    env: { NO_COLOR: "1", RUST_BACKTRACE: "0" },
  }).output();
  if (success) return undefined;
  if (signal?.aborted) return TIMED_OUT;
  return new TextDecoder().decode(stderr).replace(/^.*?error: /s, "") ||
    "no reason given";
}
