import { App, staticFiles } from "fresh";
import { FEATURES } from "@/features/mod.ts";
import type { Fetch, RequestState } from "@/server/http/context.ts";
import { wrapRouter } from "@/server/http/response_wrapper.ts";
import { orExit } from "@/server/log.ts";
import { startSchedule } from "@/server/schedule.ts";
import { openServices } from "@/server/services.ts";

/** The store, the workers and the settings of this process. */
export const services = await orExit(() => openServices(FEATURES));

services.shutdown.exitOnSignals();
startSchedule(services);

/** Wraps Fresh's whole handler, because middleware misses some responses. */
class Battleship extends App<RequestState> {
  override handler(): Fetch {
    return wrapRouter(services, super.handler());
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
