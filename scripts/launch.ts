// `deno task start` and `deno task dev`: Fresh, unless JSR cannot be reached.

import {
  buildIfChanged,
  failureOf,
  SOURCES,
  TIMED_OUT,
} from "@/scripts/build_if_changed.ts";
import { supervise, superviseServer } from "@/scripts/supervise.ts";
import { orExit } from "@/server/log.ts";
import { readSettings } from "@/server/settings.ts";

// A registry that takes the connection and never answers must not stop the
// start.
const JSR_MS = 20_000;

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
