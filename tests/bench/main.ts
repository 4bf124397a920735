// `deno task bench [name…]`. With no name, all but the slow ones.

import { cpus } from "node:os";

const QUICK = [
  "http",
  "start",
  "scale",
  "counting",
  "reviews",
  "ghost",
  "custom",
  "streams",
  "pairing",
  "crowds",
  "puzzles",
  "meter",
  "notifications",
  "rooms",
];
const SLOW = [
  "fairness",
  "feel",
  "store",
  "backup",
  "strength",
  "admiral",
  "coach",
  "aim",
  "solitaire",
  "weapons",
  "voyage",
];
const names = Deno.args.length ? Deno.args : QUICK;
const unknown = names.find((name) => ![...QUICK, ...SLOW].includes(name));
if (unknown) {
  console.error(
    `No benchmark "${unknown}": use ${[...QUICK, ...SLOW].join(", ")}.`,
  );
  Deno.exit(1);
}

console.log(`Deno ${Deno.version.deno}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of names) {
  console.log(`\n== ${name}`);
  await (await import(`./${name}.ts`)).default();
}
// The remote store's engine would keep the process alive.
Deno.exit(0);
