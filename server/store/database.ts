import DataLoader from "dataloader";
import { withDeadline } from "@/server/deadline.ts";
import { Refusal } from "@/server/refusal.ts";
import type { DatabaseFile } from "@/server/store/database_file.ts";
import {
  damaged,
  retryWhileLocked,
  unavailable,
} from "@/server/store/failures.ts";
import type { KvEntry } from "@/server/store/request_reads.ts";

const DEADLINE_MS = 5000;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 10_000;

/**
 * Wraps Deno KV: failures become refusals, and remote calls have a deadline.
 *
 * The remote client retries for ever and cannot be cancelled. So after a call
 * times out, further calls are refused at once. One is let through now and
 * then, to find out whether the outage is over.
 */
export class Database {
  readonly kv: Deno.Kv;
  /** Absent for a remote database, and for one in memory. */
  readonly file: DatabaseFile | undefined;
  #outage: { pause: number; nextTry: number } | undefined;

  // The reads of one tick go together. KV takes ten keys at a time.
  readonly #reads = new DataLoader<Deno.KvKey, KvEntry>(
    (keys) => this.#readMany(keys),
    { cache: false, maxBatchSize: 10 },
  );

  constructor(kv: Deno.Kv, file?: DatabaseFile) {
    this.kv = kv;
    this.file = file;
  }

  /** Makes one call. A `write` that fails may still have been applied. */
  call<Result>(
    kind: "read" | "write",
    request: (kv: Deno.Kv) => Promise<Result>,
  ): Promise<Result> {
    if (this.file?.isLost() || this.#isHeldBack()) {
      return Promise.reject(new Refusal({ reason: "store_unavailable.read" }));
    }
    const answer = retryWhileLocked(() => request(this.kv)).then((result) => {
      this.#outage = undefined;
      return result;
    }, (error) => {
      throw /deserialize/.test(String(error))
        ? damaged(error)
        : unavailable(kind, error);
    });
    if (this.file) return answer;
    return withDeadline(answer, DEADLINE_MS, () => this.#overdue(kind));
  }

  read(key: Deno.KvKey): Promise<KvEntry> {
    return this.#reads.load(key);
  }

  async #readMany(keys: readonly Deno.KvKey[]): Promise<(KvEntry | Error)[]> {
    if (keys.length === 1) {
      return [
        await this.call("read", (kv) => kv.get(keys[0])).catch((error) =>
          error
        ),
      ];
    }
    try {
      return await this.call("read", (kv) => kv.getMany([...keys]));
    } catch (error) {
      if (Object(error).code !== "damaged_record") throw error;
      // One damaged value must not spoil the others.
      return (await Promise.all(keys.map((it) => this.#readMany([it])))).flat();
    }
  }

  /** Closes the database, leaving all of a file's data in that one file. */
  close(): void {
    this.kv.close();
    this.file?.foldInLog();
  }

  #isHeldBack(): boolean {
    const outage = this.#outage;
    if (!outage) return false;
    if (performance.now() < outage.nextTry) return true;
    outage.pause = Math.min(outage.pause * 1.5, LONGEST_PAUSE_MS);
    outage.nextTry = performance.now() + outage.pause;
    return false;
  }

  /** An outage is logged once, not for each call that it catches. */
  #overdue(kind: "read" | "write"): Refusal {
    if (this.#outage) {
      return new Refusal({ reason: `store_unavailable.${kind}` });
    }
    this.#outage = {
      pause: FIRST_PAUSE_MS,
      nextTry: performance.now() + FIRST_PAUSE_MS,
    };
    return unavailable(kind, `no answer in ${DEADLINE_MS} ms`);
  }
}
