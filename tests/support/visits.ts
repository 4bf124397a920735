import { seededRandom } from "../../engine/mod.ts";
import { RateLimits } from "../../server/http/rate_limits.ts";
import { Database } from "../../server/store/database.ts";
import { Store } from "../../server/store/store.ts";
import { jobs } from "../../server/workers/jobs.ts";

/** A visit to services of a test's own making. Each use has a new key. */
export function visitOn(kv, services = {}, player = "v") {
  const store = new Store(new Database(kv));
  const defaults = {
    store,
    secret: { saltFor: () => "0".repeat(32), randomFor: seededRandom },
    limits: new RateLimits(0),
    solver: { chooseVolley: jobs.chooseVolley, par: () => 40 },
    now: Date.now,
  };
  return {
    player,
    address: "",
    isNew: false,
    hasHungUp: () => false,
    get key() {
      return crypto.randomUUID();
    },
    services: { ...defaults, ...services },
  };
}
