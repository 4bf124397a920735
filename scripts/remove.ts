// `deno task remove`: takes what a public link leads to off BATTLESHIP_DB.

import { stdin } from "node:process";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { findRemovable } from "@/features/admin/removal.ts";
import { FEATURES } from "@/features/mod.ts";
import { orExit } from "@/server/log.ts";
import { openServices } from "@/server/services.ts";
import { readSettings } from "@/server/settings.ts";
import { requireExisting } from "@/server/store/open.ts";

const USAGE = "deno task remove LINK [--yes]";

await orExit(async () => {
  const { values, positionals: [link, ...extra] } = parseArgs({
    args: Deno.args,
    allowPositionals: true,
    options: {
      yes: { type: "boolean", short: "y" },
      help: { type: "boolean" },
    },
  });
  if (values.help) return console.log(USAGE);
  if (!link || extra.length > 0) throw new Error(`use "${USAGE}".`);
  requireExisting(readSettings().database);
  // `startedAt: 0` stops overdue turns from being restarted as after downtime.
  const services = { ...await openServices(FEATURES), startedAt: 0 };
  const { about, names, remove } = await findRemovable(services, link);
  console.log(`${about}\nNames in it: ${names.length}`);
  for (const name of names) console.log(`  ${JSON.stringify(name)}`);
  if (!values.yes && !await agrees()) {
    throw new Error("the answer was not yes, so nothing has changed.");
  }
  await remove();
  console.log("Removed.");
}, "Not removed");
// A remote store's client would keep the process alive.
Deno.exit(0);

/** Unlike `confirm`, this also takes an answer from a pipe. */
async function agrees(): Promise<boolean> {
  console.log("Take it down for good? [y/N]");
  for await (const line of createInterface({ input: stdin })) {
    return /^y(es)?$/i.test(line.trim());
  }
  return false;
}
