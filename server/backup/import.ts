import type { BackupEntry } from "@/server/backup/file_format.ts";
import type { Database } from "@/server/store/database.ts";
import { tables } from "@/server/store/tables.ts";

// KV takes 1,000 changes and 800 KB in one commit.
const KEYS_PER_COMMIT = 250;
const CHARACTERS_PER_COMMIT = 200_000;

/**
 * Writes a backup's entries into an empty store. A marker with the backup's
 * hash stays until the end, so that an interrupted restore can be run again.
 */
export async function importEntries(
  database: Database,
  entries: AsyncIterable<BackupEntry>,
  sha256: string,
): Promise<void> {
  const mark = tables.probe("restore").parts;
  const [first, unfinished] = await database.call(
    "read",
    (kv) =>
      Promise.all([
        Array.fromAsync(kv.list({ prefix: [] }, { limit: 2 })),
        kv.get(mark),
      ]),
  );
  // A store that holds only the site's secret counts as empty.
  const isEmpty = first.every(({ key }) =>
    String(key) === String(tables.secret().parts)
  );
  if (!isEmpty && unfinished.value !== sha256) {
    throw new Error("the store is not empty. Restore into a new one.");
  }

  let batch = database.kv.atomic().set(mark, sha256);
  let size = { keys: 0, characters: 0 };
  const commit = async (): Promise<void> => {
    await database.call("write", () => batch.commit());
    batch = database.kv.atomic();
    size = { keys: 0, characters: 0 };
  };
  for await (const { key, value, counter, expires, isWithdrawn } of entries) {
    if (isWithdrawn) {
      await commit();
      const under = await database.call(
        "read",
        (kv) => Array.fromAsync(kv.list({ prefix: key })),
      );
      for (const it of [{ key }, ...under]) {
        batch.delete(it.key);
        if (++size.keys >= KEYS_PER_COMMIT) await commit();
      }
      continue;
    }
    const expireIn = expires === undefined ? undefined : expires - Date.now();
    if (expireIn !== undefined && expireIn <= 0) continue;
    batch.set(key, counter ? new Deno.KvU64(BigInt(counter)) : value, {
      expireIn,
    });
    size.keys++;
    size.characters += JSON.stringify([key, value]).length;
    if (
      size.keys >= KEYS_PER_COMMIT || size.characters >= CHARACTERS_PER_COMMIT
    ) await commit();
  }
  batch.delete(mark);
  await database.call("write", () => batch.commit());
}
