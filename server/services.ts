import { type AssetUrls, readAssetUrls } from "./http/assets.ts";
import { RateLimits } from "./http/rate_limits.ts";
import { Shutdown } from "./http/shutdown.ts";
import { LiveUpdates } from "./games/live.ts";
import { readSettings, type Settings } from "./settings.ts";
import { Solver } from "./solver/solver.ts";
import { openStore } from "./store/open.ts";
import type { Store } from "./store/store.ts";
import { Sessions } from "./identity/sessions.ts";
import { VERSION } from "./version.ts";

/** What one server process shares between its requests. */
export interface Services {
  settings: Settings;
  store: Store;
  sessions: Sessions;
  solver: Solver;
  limits: RateLimits;
  live: LiveUpdates;
  shutdown: Shutdown;
  assets: AssetUrls;
  /** Differs between two releases of the site. */
  release: string;
  now: () => number;
}

/** Who is asking, and the services that answer. */
export interface Visit {
  services: Services;
  /** The id of the player whom the session cookie stands for. */
  player: string;
  /** Requests of one player that share a key are carried out only once. */
  key: string;
  /** True if the request came without a usable cookie. */
  isNew: boolean;
  /** The network address that rate limits count. */
  address: string;
}

/** Opens everything that the app needs, or throws with the reason. */
export async function openServices(): Promise<Services> {
  const settings = readSettings();
  const store = await openStore(settings.database);
  const shutdown = new Shutdown();
  const live = new LiveUpdates(store, settings.rateLimit > 0);
  shutdown.beforeExit(() => live.closeAll());
  const assets = await readAssetUrls();
  return {
    settings,
    store,
    sessions: new Sessions(store),
    solver: new Solver(),
    limits: new RateLimits(settings.rateLimit),
    live,
    shutdown,
    assets,
    release: `${VERSION} ${assets.styles}`,
    now: Date.now,
  };
}
