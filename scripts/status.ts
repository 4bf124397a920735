// `deno task status`: the last 30 days, and the size of BATTLESHIP_DB.

import { statusReport } from "@/features/admin/status.ts";
import { orExit } from "@/server/log.ts";
import { readSettings } from "@/server/settings.ts";
import { openDatabase, requireExisting } from "@/server/store/open.ts";

await orExit(async () => {
  if (Deno.args.length > 0) throw new Error('use "deno task status".');
  const { database } = readSettings();
  requireExisting(database);
  console.log(await statusReport(await openDatabase(database), Date.now()));
}, "Cannot tell the status");
// A remote store's client would keep the process alive.
Deno.exit(0);
