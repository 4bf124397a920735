// `deno task bench [name…]`. With no name, all but the long `strength`.
import { cpus } from "node:os";

const QUICK = ["http", "scale", "counting", "reviews", "streams"];
const names = Deno.args.length ? Deno.args : QUICK;
const unknown = names.find((name) => ![...QUICK, "strength"].includes(name));
if (unknown) {
  console.error(
    `No benchmark "${unknown}": use ${QUICK.join(", ")} or strength.`,
  );
  Deno.exit(1);
}

console.log(`Deno ${Deno.version.deno}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of names) {
  console.log(`\n== ${name}`);
  await (await import(`./${name}.ts`)).default();
}
