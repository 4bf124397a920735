import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname } from "node:path";
import { withDeadline } from "@/server/deadline.ts";
import { randomId } from "@/server/ids.ts";
import { logError } from "@/server/log.ts";
import { isFile } from "@/server/settings.ts";
import { Database } from "@/server/store/database.ts";
import { DatabaseFile } from "@/server/store/database_file.ts";
import { retryWhileLocked } from "@/server/store/failures.ts";
import { tables } from "@/server/store/tables.ts";

const OPENING_MS = 15_000;

/** Opens a file or URL, or with no argument the database attached on Deploy. */
export async function openDatabase(location?: string): Promise<Database> {
  try {
    if (!location) return new Database(await openAttached());
    if (!isFile(location)) return new Database(await openRemote(location));
    makePrivate(location);
    const kv = await retryWhileLocked(() => Deno.openKv(location));
    return new Database(kv, new DatabaseFile(location));
  } catch (error) {
    const advice = location
      ? `BATTLESHIP_DB "${location}" cannot be opened`
      : 'no KV database is attached; use "deno deploy database assign"';
    throw new Error(`${advice} (${error})`);
  }
}

/**
 * Keeps the machine's other users out of a store, which holds the site's secret
 * and every fleet. SQLite gives its other files the mode of the first.
 */
function makePrivate(path: string): void {
  const folder = dirname(path);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
  const files = ["", "-wal", "-shm"].map((ending) => path + ending);
  // A folder that holds anything else, such as /tmp, is not the store's to close.
  const isOwnFolder = readdirSync(folder).every((it) =>
    it.startsWith(basename(path))
  );
  for (const it of isOwnFolder ? [folder, ...files] : files) {
    const mode = statSync(it, { throwIfNoEntry: false })?.mode ?? 0;
    try {
      if (mode & 0o077) chmodSync(it, mode & 0o700);
    } catch (error) {
      // It belongs to another user, who has chosen to share it.
      logError("store", error);
    }
  }
}

/**
 * Throws if the store's file is missing, as opening it would create a new one.
 */
export function requireExisting(location?: string): void {
  if (location && isFile(location) && !existsSync(location)) {
    throw new Error(`there is no store at ${location}; set BATTLESHIP_DB.`);
  }
}

/** Throws, with the database's own error, unless it accepts a write. */
export async function requireWritable({ kv }: Database): Promise<void> {
  const key = tables.probe("start").parts;
  try {
    await inTime(
      retryWhileLocked(() => kv.atomic().set(key, 0).delete(key).commit()),
    );
  } catch (error) {
    throw new Error(`the database cannot be written to (${error})`);
  }
}

/**
 * Opens a remote store and reads from it, to catch a wrong address or token.
 */
async function openRemote(url: string): Promise<Deno.Kv> {
  const kv = await Deno.openKv(url);
  await inTime(kv.get(tables.probe("start").parts));
  return kv;
}

/**
 * Opens the database attached on Deploy. Without this check, each instance
 * would silently keep its games in memory if none is attached.
 */
async function openAttached(): Promise<Deno.Kv> {
  Deno.env.set("DENO_KV_REQUIRES_DISTRIBUTED_DATABASE", "error");
  const kv = await Deno.openKv();
  if (refusesLocalDatabases(Deno.version.deno)) return kv;

  // Older Deno ignores that setting. Two in-memory databases share no data, so
  // write to one handle and read from another.
  const key = tables.probe(randomId()).parts;
  await kv.set(key, true, { expireIn: 60_000 });
  const second = await Deno.openKv();
  const { value } = await second.get(key);
  second.close();
  if (!value) throw new Error("the default database is in memory");
  return kv;
}

function refusesLocalDatabases(denoVersion: string): boolean {
  return denoVersion.localeCompare("2.9.2", "en", { numeric: true }) >= 0;
}

function inTime<Result>(call: Promise<Result>): Promise<Result> {
  return withDeadline(call, OPENING_MS, () => `no answer in ${OPENING_MS} ms`);
}
