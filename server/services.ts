import { wallClock } from "@/server/days.ts";
import type { Feature } from "@/server/feature.ts";
import { type AssetUrls, readAssetUrls } from "@/server/http/assets.ts";
import { LiveUpdates } from "@/server/http/live.ts";
import { RateLimits } from "@/server/http/rate_limits.ts";
import { Shutdown } from "@/server/http/shutdown.ts";
import { Sessions } from "@/server/identity/sessions.ts";
import { readSettings, type Settings } from "@/server/settings.ts";
import { SiteSecret } from "@/server/site_secret.ts";
import { openDatabase, requireWritable } from "@/server/store/open.ts";
import { Store } from "@/server/store/store.ts";
import { VERSION } from "@/server/version.ts";
import { CpuQuota, type Requester } from "@/server/workers/cpu_quota.ts";
import { Workers } from "@/server/workers/workers.ts";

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
  cpuQuota: CpuQuota;
}

/** Who is asking, and the services that answer. */
export interface RequestContext extends Requester {
  services: Services;
  /** Absent where the site itself acts for a player. */
  session?: string;
  /**
   * Whether the site acts while the player is away, so that the outcome is news
   * to them.
   */
  isBackground?: boolean;
  /** Whether other devices share this player. */
  isLinked?: boolean;
  /** Requests of one player that have the same key are carried out only once. */
  idempotencyKey: string;
  /** As the player's browser has given it, if it has. */
  timeZone?: string;
}

/**
 * The visit for a step that must run even if the request's key has been seen.
 */
export function withNewIdempotencyKey(context: RequestContext): RequestContext {
  return { ...context, idempotencyKey: crypto.randomUUID() };
}

/** The visit by which the site itself acts for a player, in no request of theirs. */
export function backgroundContext(
  services: Services,
  player: string,
): RequestContext {
  return {
    services,
    player,
    isBackground: true,
    isNew: false,
    address: "",
    idempotencyKey: crypto.randomUUID(),
    hasDisconnected: () => false,
  };
}

/** What the player's clock shows, as that UTC time. */
export function localTime({ services, timeZone }: RequestContext): number {
  return wallClock(services.now(), timeZone);
}

/** Opens everything that the app needs, or throws with the reason. */
export async function openServices(
  features: readonly Feature[],
  settings = readSettings(),
  now = Date.now,
): Promise<Services> {
  const database = await openDatabase(settings.database);
  await requireWritable(database);
  const store = new Store(database, now);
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
    cpuQuota: new CpuQuota(settings.rateLimit > 0),
    workers: new Workers(settings.rateLimit > 0),
    limits: new RateLimits(settings.rateLimit, now),
    live,
    shutdown,
    assets,
    release: `${VERSION} ${assets.styles}`,
    now,
    startedAt: now(),
  };
}
