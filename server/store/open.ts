import { dirname } from "node:path";
import { randomId } from "../ids.ts";
import { isFile } from "../settings.ts";
import { retryWhileLocked } from "./failures.ts";
import { keys } from "./keys.ts";
import { Store } from "./store.ts";

/** Opens a file or URL, or with no argument the database attached on Deploy. */
export async function openStore(database?: string): Promise<Store> {
  try {
    return new Store(await (database ? openNamed(database) : openAttached()));
  } catch (error) {
    const advice = database
      ? `BATTLESHIP_DB "${database}" cannot be opened`
      : 'no KV database is attached; use "deno deploy database assign"';
    throw new Error(`${advice} (${error})`);
  }
}

async function openNamed(database: string): Promise<Deno.Kv> {
  if (isFile(database)) {
    await Deno.mkdir(dirname(database), { recursive: true });
  }
  return retryWhileLocked(() => Deno.openKv(database));
}

/** With none attached, each instance would quietly keep its games in memory. */
async function openAttached(): Promise<Deno.Kv> {
  Deno.env.set("DENO_KV_REQUIRES_DISTRIBUTED_DATABASE", "error");
  const kv = await Deno.openKv();
  const [major, minor] = Deno.version.deno.split(".").map(Number);
  if (major > 2 || minor >= 9) return kv;

  // An older Deno may ignore that setting, but two handles share no memory.
  const key = keys.probe(randomId());
  await kv.set(key, true, { expireIn: 60_000 });
  const second = await Deno.openKv();
  const { value } = await second.get(key);
  second.close();
  if (!value) throw new Error("the default database is in memory");
  return kv;
}
