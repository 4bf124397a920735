import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { DAY, GAME_DAYS, PLAYER_DAYS } from "../days.ts";
import type { Database } from "../store/database.ts";
import { keys } from "../store/keys.ts";
import type { BackupEntry } from "./file_format.ts";

const KEYS_PER_PAGE = 200;

/** Every key of a store with its expiry, read a page at a time. */
export function exportEntries(database: Database): AsyncGenerator<BackupEntry> {
  return database.file ? fromFile(database.file.path) : fromRemote(database);
}

/**
 * A file is copied first, which gives one moment's state and exact expiries.
 */
async function* fromFile(path: string): AsyncGenerator<BackupEntry> {
  const folder = await Deno.makeTempDir();
  try {
    const copy = join(folder, "copy.db");
    {
      using source = new DatabaseSync(path, { readOnly: true, timeout: 5000 });
      source.prepare("vacuum into ?").run(copy);
    }
    using sqlite = new DatabaseSync(copy);
    // KV would delete keys as they expire, and the two lists would fall out of
    // step.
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

async function* fromRemote(database: Database): AsyncGenerator<BackupEntry> {
  let cursor: string | undefined;
  while (true) {
    const options = { cursor, limit: KEYS_PER_PAGE, batchSize: KEYS_PER_PAGE };
    const page = database.kv.list({ prefix: [] }, options);
    const entries = await database.call("read", () => Array.fromAsync(page));
    yield* await Promise.all(
      entries.map(async (entry) =>
        entryOf(entry, await expiryOf(database, entry))
      ),
    );
    if (entries.length < KEYS_PER_PAGE) return;
    cursor = page.cursor;
  }
}

/** A remote store does not tell expiries, so they are read from the values. */
async function expiryOf(
  database: Database,
  { value }: Deno.KvEntry<unknown>,
): Promise<number | undefined> {
  if (value instanceof Deno.KvU64 || Object(value).expires === null) {
    return undefined;
  }
  if (typeof value !== "string") return statedExpiry(value);
  // A text is a pointer to a game, which it outlasts by a day.
  const game = await database.call("read", (kv) => kv.get(keys.game(value)));
  return (game.value === null ? Date.now() : statedExpiry(game.value)) + DAY;
}

/**
 * The first release stated none, so its records get the longest they can have.
 */
function statedExpiry(value: unknown): number {
  const { expires, updated } = Object(value);
  return expires ??
    (updated ? updated + GAME_DAYS * DAY : Date.now() + PLAYER_DAYS * DAY);
}

function entryOf(
  { key, value }: Deno.KvEntry<unknown>,
  expires?: number,
): BackupEntry {
  const content = value instanceof Deno.KvU64
    ? { counter: String(value.value) }
    : { value };
  return { key: key as BackupEntry["key"], ...content, expires };
}
