// One server process of the simulation: the real routes over a shared KV, with
// a switch that kills it after a number of commits.

import { setImmediate as nextTurn } from "node:timers/promises";
import { parJob } from "@/features/today/par_job.ts";
import { FEATURES } from "@/features/mod.ts";
import { dailyJob } from "@/features/solitaire/jobs.ts";
import { Sessions } from "@/server/identity/sessions.ts";
import { openServices } from "@/server/services.ts";
import { readSettings } from "@/server/settings.ts";
import { SiteSecret } from "@/server/site_secret.ts";
import { Database } from "@/server/store/database.ts";
import { Store } from "@/server/store/store.ts";
import { ensureBuilt, mountApp } from "@/tests/support/app.ts";

// The `denokv` server allows no more checks in a commit.
const MOST_CHECKS = 10;
const SETTINGS = { BATTLESHIP_DB: ":memory:", BATTLESHIP_RATE_LIMIT: "0" };

export class Process {
  commitsLeft = Infinity;
  #calls = 0;

  /** Mounting the routes is slow, so one process serves run after run. */
  static async start() {
    await ensureBuilt();
    const process = new Process();
    process.services = await openServices(
      FEATURES,
      readSettings(new Map(Object.entries(SETTINGS))),
    );
    process.services.store.database.close();
    // Jobs run on this thread, so that the order of events follows from the seed.
    const kept = new Map();
    process.services.workers = {
      async run(_, job, ...args) {
        if (job === parJob) return 40;
        if (job !== dailyJob) return await job.work(...args);
        if (!kept.has(args[0])) kept.set(args[0], job.work(...args));
        return kept.get(args[0]);
      },
    };
    process.url = (await mountApp(process.services)).url;
    return process;
  }

  get isDead() {
    return this.commitsLeft <= 0;
  }

  /** Starts afresh on a world's store and clock, with nothing in its caches. */
  restart({ kv, now, random }) {
    this.commitsLeft = Infinity;
    const store = new Store(new Database(this.#mortal(kv, random)), now);
    Object.assign(this.services, {
      store,
      now,
      startedAt: 0,
      sessions: new Sessions(store),
      secret: new SiteSecret(store),
    });
  }

  /** Resolves when the work that requests left running has ended. */
  async idle() {
    for (let quiet = 0; quiet < 3; quiet = this.#calls ? 0 : quiet + 1) {
      await nextTurn();
    }
  }

  #mortal(kv, random) {
    const call = async (work) => {
      this.#calls++;
      try {
        // Random delays interleave requests in many ways.
        while (random() < 0.15) await nextTurn();
        if (this.isDead) throw new Error("The process was killed");
        return await work();
      } finally {
        this.#calls--;
      }
    };
    return {
      get: (key) => call(() => kv.get(key)),
      getMany: (keys) => call(() => kv.getMany(keys)),
      async *list(...args) {
        yield* await call(() => Array.fromAsync(kv.list(...args)));
      },
      atomic: () => {
        const operation = kv.atomic();
        const { check, commit } = operation;
        let checks = 0;
        return Object.assign(operation, {
          check(entry) {
            if (++checks > MOST_CHECKS) throw new Error("Too many checks");
            return check.call(operation, entry);
          },
          commit: () =>
            call(() => {
              this.commitsLeft--;
              return commit.call(operation);
            }),
        });
      },
    };
  }
}
