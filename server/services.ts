import { dayNumber, isoDate, wallClock } from "@/server/days.ts";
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
  /** The CPU quota for the main thread. Each worker has its own. */
  cpuQuota: CpuQuota;
}

/** One request: who is making it, and the services that answer it. */
export interface RequestContext extends Requester {
  services: Services;
  /** The session's id; absent in background work. */
  session?: string;
  /**
   * Whether this is background work, of which the player should be notified.
   */
  isBackground?: boolean;
  /** Whether other devices share this player. */
  isLinked?: boolean;
  /** Whether this browser was signed out of a player, and has not been linked again. */
  wasSignedOut?: boolean;
  /**
   * Requests of one player that have the same key are carried out only once.
   */
  idempotencyKey: string;
  /** The player's time zone, if their browser has reported it. */
  timeZone?: string;
}

/** A copy of the context whose work does not count as a repeated request. */
export function withNewIdempotencyKey(context: RequestContext): RequestContext {
  return { ...context, idempotencyKey: crypto.randomUUID() };
}

/** A context in which the server acts for a player outside any request. */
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

/** The player's local time; see `wallClock`. */
export function localTime({ services, timeZone }: RequestContext): number {
  return wallClock(services.now(), timeZone);
}

/** The player's own date, such as "2027-01-31". */
export function localDate(context: RequestContext): string {
  return isoDate(dayNumber(localTime(context)));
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
    release: `${VERSION} ${assets.styles} ${assets.solitaireStyles}`,
    now,
    startedAt: now(),
  };
}
