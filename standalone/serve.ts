// Serves the app without Fresh, once standalone/build.ts has run.
import { FEATURES } from "../features/mod.ts";
import { scheduleSlowGames } from "../features/slow_games/job.ts";
import { withEdge } from "../server/http/edge.ts";
import { listen } from "../server/http/listen.ts";
import { orExit } from "../server/log.ts";
import { openServices } from "../server/services.ts";
import { mountRoutes } from "./router.ts";

await orExit(async () => {
  const services = await openServices(FEATURES);
  scheduleSlowGames(services);
  const fetch = withEdge(services, await mountRoutes(services));
  listen(services, fetch, "standalone server");
});
