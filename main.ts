import { App, staticFiles } from "fresh";
import { FEATURES } from "./features/mod.ts";
import { scheduleSlowGames } from "./features/slow_games/job.ts";
import type { Fetch, RequestState } from "./server/http/context.ts";
import { withEdge } from "./server/http/edge.ts";
import { orExit } from "./server/log.ts";
import { openServices } from "./server/services.ts";

/** The store, the workers and the settings of this process. */
export const services = await orExit(() => openServices(FEATURES));

scheduleSlowGames(services);

/** Middleware cannot reach Fresh's router or error pages; this wraps them. */
class Battleship extends App<RequestState> {
  override handler(): Fetch {
    return withEdge(services, super.handler());
  }
}

/** The Fresh app. */
export const app = new Battleship()
  .use(staticFiles())
  .use((ctx) => {
    ctx.state.services = services;
    return ctx.next();
  })
  .fsRoutes();
