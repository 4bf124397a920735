import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { type BackupEntry, entryOf } from "@/server/backup/file_format.ts";
import { fromRemote } from "@/server/backup/remote_export.ts";
import type { Database } from "@/server/store/database.ts";
import type { Table } from "@/server/store/table.ts";

const KEYS_PER_PAGE = 200;

/** Every key of a store with its expiry, read a page at a time. */
export function exportEntries(
  database: Database,
  known: Table[],
): AsyncGenerator<BackupEntry> {
  return database.file
    ? fromFile(database.file.path)
    : fromRemote(database, known);
}

/** Backs up a file by copying it first, which gives a consistent snapshot. */
async function* fromFile(path: string): AsyncGenerator<BackupEntry> {
  const folder = await Deno.makeTempDir();
  try {
    const copy = join(folder, "copy.db");
    {
      using source = openSqlite(path, { readOnly: true });
      source.exec("pragma busy_timeout = 5000");
      source.prepare("vacuum into ?").run(copy);
    }
    using sqlite = openSqlite(copy);
    // Turn expiry off in the copy, or KV would delete keys while they are
    // listed and they would no longer line up with the list of expiries.
    sqlite.exec(`pragma temp_store = file;
      create temp table expiries as select expiration_ms as at from kv order by k;
      drop index kv_expiration_ms_idx;
      update kv set expiration_ms = -1`);
    using kv = await Deno.openKv(copy);
    const expiries = sqlite.prepare("select at from expiries order by rowid")
      .iterate();
    for await (
      const entry of kv.list({ prefix: [] }, { batchSize: KEYS_PER_PAGE })
    ) {
      const at = Number(expiries.next().value?.at);
      yield entryOf(entry, at < 0 ? undefined : at);
    }
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

/** Adds `Symbol.dispose`, which Deno 2.5's SQLite databases lack. */
function openSqlite(
  path: string,
  options: { readOnly?: boolean } = {},
): DatabaseSync {
  const sqlite = new DatabaseSync(path, options);
  return Object.assign(sqlite, { [Symbol.dispose]: () => sqlite.close() });
}
