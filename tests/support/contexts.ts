import { seededRandom } from "@/engine/mod.ts";
import { parJob } from "@/features/today/par_job.ts";
import { FEATURES } from "@/features/mod.ts";
import { RateLimits } from "@/server/http/rate_limits.ts";
import { Sessions } from "@/server/identity/sessions.ts";
import { Database } from "@/server/store/database.ts";
import { Store } from "@/server/store/store.ts";
import { CpuQuota } from "@/server/workers/cpu_quota.ts";

/** A visit to services of a test's own making. Each use has a new key. */
export function contextOn(kv, services = {}, player = "v") {
  const store = new Store(new Database(kv), services.now);
  const defaults = {
    features: FEATURES,
    store,
    secret: { saltFor: () => "0".repeat(32), randomFor: seededRandom },
    limits: new RateLimits(0),
    workers: {
      run: (_, job, ...args) => job === parJob ? 40 : job.work(...args),
    },
    now: Date.now,
    cpuQuota: new CpuQuota(false),
    sessions: new Sessions(store),
    shutdown: { track: (work) => work },
  };
  return {
    player,
    address: "",
    isNew: false,
    hasDisconnected: () => false,
    get idempotencyKey() {
      return crypto.randomUUID();
    },
    services: { ...defaults, ...services },
  };
}
