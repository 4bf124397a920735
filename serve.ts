// Serves the output of `deno task build` with this app's settings.

import { services } from "@/main.ts";
import type { Fetch } from "@/server/http/context.ts";
import { listen } from "@/server/http/listen.ts";
import { orExit } from "@/server/log.ts";

await orExit(async () => {
  const entry = new URL("./_fresh/server.js", import.meta.url);
  const built: { default: { fetch: Fetch } } = await import(entry.href);
  listen(services, built.default.fetch, "Fresh");
});
