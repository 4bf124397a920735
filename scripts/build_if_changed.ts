import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, OUTPUT, ROOT } from "@/standalone/files.ts";
import { STYLESHEETS } from "@/styles/build.ts";

/** The folders from which the browser's scripts and styles are built. */
export const SOURCES = [
  "browser",
  "components",
  "features",
  "islands",
  "routes",
  "styles",
];

/**
 * Builds the scripts and styles, unless the last build had the same sources.
 */
export async function buildIfChanged(isFresh: boolean): Promise<void> {
  // Lock this file, so that servers which start together build only once. On
  // Windows the lock would also stop the others from reading the file.
  using lockFile = await Deno.open(import.meta.filename!);
  if (Deno.build.os !== "windows") await lockFile.lock(true);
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
  const hashFile = join(ROOT, isFresh ? "_fresh" : OUTPUT, "sources.sha256");
  const isBuilt = existsSync(hashFile) &&
    STYLESHEETS.every((it) => existsSync(join(ROOT, "static", it)));
  if (isBuilt && readFileSync(hashFile, "utf8") === sources) return;

  const script = isFresh ? ["dev.ts", "build"] : ["standalone/build.ts"];
  const failure = await failureOf(["run", "-A", ...script]);
  if (failure) throw new Error(`the build failed: ${failure}`);
  writeFileSync(hashFile, sources);
}

/** Runs Deno, and gives what it said if it failed. */
async function failureOf(args: string[]): Promise<string | undefined> {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args,
    cwd: ROOT,
    env: { NO_COLOR: "1", RUST_BACKTRACE: "0" },
  }).output();
  if (success) return undefined;
  return new TextDecoder().decode(stderr).replace(/^.*?error: /s, "") ||
    "no reason given";
}
