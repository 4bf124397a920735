// `deno task backup FILE` and `deno task restore FILE`, on BATTLESHIP_DB.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { FEATURES } from "@/features/mod.ts";
import { exportEntries } from "@/server/backup/export.ts";
import {
  readBackup,
  verifyBackup,
  writeBackup,
} from "@/server/backup/file_format.ts";
import { importEntries } from "@/server/backup/import.ts";
import { orExit } from "@/server/log.ts";
import { readSettings } from "@/server/settings.ts";
import { openDatabase, requireExisting } from "@/server/store/open.ts";
import { allTables } from "@/server/store/tables.ts";

const REPORT_MS = 1000;

const [task, file, ...extra] = Deno.args;

await orExit(async () => {
  if (!file || extra.length > 0) {
    throw new Error(`use "deno task ${task} FILE".`);
  }
  const { database } = readSettings();
  if (database && resolve(database) === resolve(file)) {
    throw new Error(`${file} is the store itself.`);
  }
  await (task === "backup" ? backUp(database) : restore(database));
}, `Cannot ${task === "backup" ? "back up" : "restore"}`);
// A remote store's client would keep the process alive.
Deno.exit(0);

async function backUp(location?: string): Promise<void> {
  requireExisting(location);
  await writeBackup(
    file,
    reporting(exportEntries(await openDatabase(location), allTables(FEATURES))),
  );
  console.log(`Backed up to ${file}`);
}

async function restore(location?: string): Promise<void> {
  if (!existsSync(file)) throw new Error(`there is no file ${file}.`);
  const { sha256, count } = await verifyBackup(file);
  const database = await openDatabase(location);
  await importEntries(
    database,
    reporting(readBackup(file), ` of ${count}`),
    sha256,
  );
  database.close();
  console.log(`Restored from ${file}`);
}

async function* reporting<Entry>(
  entries: AsyncIterable<Entry>,
  total = "",
): AsyncGenerator<Entry> {
  let count = 0;
  let reportedAt = Date.now();
  for await (const entry of entries) {
    yield entry;
    count++;
    if (Date.now() - reportedAt < REPORT_MS) continue;
    reportedAt = Date.now();
    console.log(`${count}${total} keys…`);
  }
  console.log(`${count}${total} keys`);
}
