// Builds and serves; `deno task dev` runs it again whenever a file changes.

import { buildStandalone } from "@/standalone/build.ts";

await buildStandalone();
await import("./serve.ts");
