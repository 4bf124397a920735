import { wallClock } from "./days.ts";
import type { Feature } from "./feature.ts";
import { type AssetUrls, readAssetUrls } from "./http/assets.ts";
import { LiveUpdates } from "./http/live.ts";
import { RateLimits } from "./http/rate_limits.ts";
import { Shutdown } from "./http/shutdown.ts";
import { Sessions } from "./identity/sessions.ts";
import { readSettings, type Settings } from "./settings.ts";
import { SiteSecret } from "./site_secret.ts";
import { openDatabase, requireWritable } from "./store/open.ts";
import { Store } from "./store/store.ts";
import { VERSION } from "./version.ts";
import { type Asker, Shares } from "./workers/shares.ts";
import { Workers } from "./workers/workers.ts";

/** What one server process shares between its requests. */
export interface Services {
  features: readonly Feature[];
  settings: Settings;
  store: Store;
  sessions: Sessions;
  secret: SiteSecret;
  workers: Workers;
  limits: RateLimits;
  live: LiveUpdates;
  shutdown: Shutdown;
  assets: AssetUrls;
  /** Differs between two releases of the site. */
  release: string;
  now: () => number;
  /** When this process began. */
  startedAt: number;
  /** Of the main thread. */
  shares: Shares;
}

/** Who is asking, and the services that answer. */
export interface Visit extends Asker {
  services: Services;
  /** Absent where the site itself acts for a player. */
  session?: string;
  /**
   * Whether the site acts while the player is away, so that the outcome is news
   * to them.
   */
  isAway?: boolean;
  /** Whether other devices share this player. */
  isLinked?: boolean;
  /** Requests of one player that share a key are carried out only once. */
  key: string;
  /** As the player's browser has given it, if it has. */
  timeZone?: string;
}

/**
 * The visit for a step that must run even if the request's key has been seen.
 */
export function unkeyed(visit: Visit): Visit {
  return { ...visit, key: crypto.randomUUID() };
}

/** The visit by which the site itself acts for a player, in no request of theirs. */
export function visitFor(services: Services, player: string): Visit {
  return {
    services,
    player,
    isAway: true,
    isNew: false,
    address: "",
    key: crypto.randomUUID(),
    hasHungUp: () => false,
  };
}

/** What the player's clock shows, as that UTC time. */
export function localTime({ services, timeZone }: Visit): number {
  return wallClock(services.now(), timeZone);
}

/** Opens everything that the app needs, or throws with the reason. */
export async function openServices(
  features: readonly Feature[],
): Promise<Services> {
  const settings = readSettings();
  const database = await openDatabase(settings.database);
  await requireWritable(database);
  const store = new Store(database);
  const secret = new SiteSecret(store);
  await secret.load();
  const live = new LiveUpdates(store.changes, settings.rateLimit > 0);
  const shutdown = new Shutdown(() => live.closeAll(), () => database.close());
  const assets = await readAssetUrls();
  return {
    features,
    settings,
    store,
    sessions: new Sessions(store),
    secret,
    shares: new Shares(settings.rateLimit > 0),
    workers: new Workers(settings.rateLimit > 0),
    limits: new RateLimits(settings.rateLimit),
    live,
    shutdown,
    assets,
    release: `${VERSION} ${assets.styles}`,
    now: Date.now,
    startedAt: Date.now(),
  };
}
