// `deno task start` and `deno task dev`: Fresh, unless JSR cannot be reached.

import { buildIfChanged, SOURCES } from "@/scripts/build_if_changed.ts";
import { fetchFresh } from "@/scripts/fetch_fresh.ts";
import { supervise, superviseServer } from "@/scripts/supervise.ts";
import { orExit } from "@/server/log.ts";
import { readSettings } from "@/server/settings.ts";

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
  const failure = await fetchFresh();
  if (!failure) return true;
  if (forced || !failure.isUnreachable) {
    throw new Error(`Fresh cannot be loaded: ${failure.reason}`);
  }
  console.log(
    "JSR cannot be reached, so the standalone server is used, not Fresh.",
  );
  return false;
}
