// A remote store has no snapshot, so it is read while it changes. A game could
// then end between the reading of its own key and that of its players' totals.
// So after one pass, everybody who changed during it is read again with their
// games, until the two agree. The backup's later lines replace the earlier ones.

import { type BackupEntry, entryOf } from "@/server/backup/file_format.ts";
import { DAY, PLAYER_DAYS } from "@/server/days.ts";
import { Database } from "@/server/store/database.ts";
import type { StoredGame } from "@/server/store/game_format.ts";
import { isInTable, type Key, type Table } from "@/server/store/table.ts";
import { playerKeys, tables } from "@/server/store/tables.ts";

const KEYS_PER_PAGE = 200;

type Entry = Deno.KvEntry<unknown>;

/** Every key of a remote store, with its expiry. */
export async function* fromRemote(
  database: Database,
  known: Table[],
): AsyncGenerator<BackupEntry> {
  const withExpiries = (entries: Entry[]): Promise<BackupEntry[]> =>
    Promise.all(
      entries.map(async (it) =>
        entryOf(it, await expiryOf(database, known, it))
      ),
    );
  const start = await currentVersionstamp(database);
  // A set's loop also visits what is added to it meanwhile.
  const changed = new Set<string>();
  for await (const page of pagesUnder(database, [])) {
    for (const { key: [family, player], versionstamp } of page) {
      if (family === "visitor" && versionstamp > start) {
        changed.add(String(player));
      }
    }
    yield* await withExpiries(page);
  }
  const outcomes = new Map<string, string>();
  for (const player of changed) {
    changed.delete(player);
    const own = await readSteadily(database, player);
    yield { key: ["visitor", player], isWithdrawn: true };
    yield* await withExpiries(own);
    for (const key of own.flatMap((it) => keyToReadAgain(it, start) ?? [])) {
      const entry = await database.call("read", (kv) => kv.get(key.parts));
      if (!entry.versionstamp || entry.versionstamp <= start) continue;
      const players = playersOf(entry.value);
      const outcome = [Object(entry.value).ended, ...players].join();
      if (outcomes.get(key.name) === outcome) continue;
      outcomes.set(key.name, outcome);
      yield* await withExpiries([entry]);
      for (const it of players) changed.add(it);
    }
  }
}

/** Whatever is written from now on has a greater one. */
async function currentVersionstamp(database: Database): Promise<string> {
  const key = tables.probe("backup").parts;
  const result = await database.call(
    "write",
    (kv) => kv.atomic().set(key, 0).delete(key).commit(),
  );
  return (result as Deno.KvCommitResult).versionstamp;
}

async function* pagesUnder(
  database: Database,
  prefix: Deno.KvKey,
): AsyncGenerator<Entry[]> {
  let cursor: string | undefined;
  while (true) {
    const options = { cursor, limit: KEYS_PER_PAGE, batchSize: KEYS_PER_PAGE };
    const page = database.kv.list({ prefix }, options);
    const entries = await database.call("read", () => Array.fromAsync(page));
    yield entries;
    if (entries.length < KEYS_PER_PAGE) return;
    cursor = page.cursor;
  }
}

/** A player's keys as they stood at one moment. One page is a snapshot, and more are read until they repeat. */
async function readSteadily(
  database: Database,
  player: string,
): Promise<Entry[]> {
  for (let previous = "";;) {
    const pages = await Array.fromAsync(
      pagesUnder(database, playerKeys(player).parts),
    );
    const versions = pages.flat().map(({ versionstamp }) => versionstamp)
      .join();
    if (pages.length === 1 || versions === previous) return pages.flat();
    previous = versions;
  }
}

/** The game or session that one of a player's keys names, if that may have changed since the start. */
function keyToReadAgain(
  { key, versionstamp }: Entry,
  start: string,
): Key | undefined {
  const id = String(key.at(-1));
  if (isInTable(key, tables.open)) return tables.game(id);
  if (versionstamp <= start) return undefined;
  if (isInTable(key, tables.games)) return tables.game(id);
  return isInTable(key, tables.devices) ? tables.session(id) : undefined;
}

function playersOf(value: unknown): string[] {
  const { events = [] }: Partial<StoredGame> = Object(value);
  return events.flatMap((it) =>
    typeof it !== "string" && it.type === "seated" && it.seat.kind === "player"
      ? [it.seat.id]
      : []
  );
}

/** A remote store does not tell expiries, so they are read from the values. */
async function expiryOf(
  database: Database,
  known: Table[],
  { key, value }: Entry,
): Promise<number | undefined> {
  const { lifetime = PLAYER_DAYS * DAY, pointsToGame } =
    known.find((it) => isInTable(key, it)) ?? {};
  if (lifetime === Infinity) return undefined;
  if (!pointsToGame) return statedExpiry(value, lifetime);
  const game = await database.call(
    "read",
    (kv) => kv.get(tables.game(String(value)).parts),
  );
  return statedExpiry(game.value, game.value ? tables.game.lifetime : 0) + DAY;
}

/** The first release stored no expiry, so those records get the full lifetime. */
function statedExpiry(value: unknown, lifetime: number): number {
  const { expires, updated = Date.now() } = Object(value);
  return expires ?? updated + lifetime;
}
