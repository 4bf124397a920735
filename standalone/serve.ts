// Serves the app without Fresh, once standalone/build.ts has run.

import { FEATURES } from "@/features/mod.ts";
import { listen } from "@/server/http/listen.ts";
import { wrapRouter } from "@/server/http/response_wrapper.ts";
import { orExit } from "@/server/log.ts";
import { startSchedule } from "@/server/schedule.ts";
import { openServices } from "@/server/services.ts";
import { mountRoutes } from "@/standalone/router.ts";

await orExit(async () => {
  const services = await openServices(FEATURES);
  services.shutdown.exitOnSignals();
  startSchedule(services);
  const fetch = wrapRouter(services, await mountRoutes(services));
  listen(services, fetch, "standalone server");
});
