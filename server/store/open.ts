import { dirname } from "node:path";
import { isFile } from "../settings.ts";
import { retryWhileLocked } from "./failures.ts";
import { Store } from "./store.ts";

/** Opens a file or URL, or with no argument the database attached on Deploy. */
export async function openStore(database?: string): Promise<Store> {
  if (database === undefined) {
    // Without this, each instance would quietly keep its games in memory.
    Deno.env.set("DENO_KV_REQUIRES_DISTRIBUTED_DATABASE", "error");
  }
  try {
    if (database && isFile(database)) {
      await Deno.mkdir(dirname(database), { recursive: true });
    }
    return new Store(await retryWhileLocked(() => Deno.openKv(database)));
  } catch (error) {
    const advice = database === undefined
      ? 'no KV database is attached; use "deno deploy database assign"'
      : `BATTLESHIP_DB "${database}" cannot be opened`;
    throw new Error(`${advice} (${error})`);
  }
}
