import { Builder } from "fresh/dev";
import { orExit } from "@/server/log.ts";
import { readSettings } from "@/server/settings.ts";
import { buildStyles } from "@/styles/build.ts";

await buildStyles();
const builder = new Builder();
if (Deno.args.includes("build")) {
  await builder.build();
} else {
  const { bind, port } = await orExit(readSettings);
  await builder.listen(() => import("./main.ts"), { hostname: bind, port });
}
