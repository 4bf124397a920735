import { setTimeout as sleep } from "node:timers/promises";
import { logError } from "../log.ts";
import { Refusal } from "../refusal.ts";

const PATIENCE_MS = 4000;
const MAX_KEYS_PER_READ = 10;

/** Reads single keys: the store itself, or a transaction on it. */
export interface Reader {
  /** The value at a key, or null. */
  get(key: Deno.KvKey): Promise<unknown>;
}

/** Reads and writes that are committed together, if nothing read has changed. */
export class Transaction implements Reader {
  readonly #kv: Deno.Kv;
  readonly #operation: Deno.AtomicOperation;
  #writes = false;

  constructor(kv: Deno.Kv) {
    this.#kv = kv;
    this.#operation = kv.atomic();
  }

  async get(key: Deno.KvKey): Promise<unknown> {
    const entry = await guarded(() => this.#kv.get(key));
    this.#operation.check(entry);
    return entry.value;
  }

  set(key: Deno.KvKey, value: unknown, expireIn: number): void {
    this.#write().set(key, value, { expireIn });
  }

  delete(key: Deno.KvKey): void {
    this.#write().delete(key);
  }

  /** Adds one to a counter, without competing with others who do the same. */
  increment(key: Deno.KvKey): void {
    this.#write().sum(key, 1n);
  }

  /** False if it lost a race, in which case nothing was written. */
  async commit(): Promise<boolean> {
    return !this.#writes || (await guarded(() => this.#operation.commit())).ok;
  }

  #write(): Deno.AtomicOperation {
    this.#writes = true;
    return this.#operation;
  }
}

/** Deno KV with retries. A failure of the database becomes a 503 refusal. */
export class Store implements Reader {
  readonly #kv: Deno.Kv;
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(kv: Deno.Kv) {
    this.#kv = kv;
  }

  async get(key: Deno.KvKey): Promise<unknown> {
    return (await guarded(() => this.#kv.get(key))).value;
  }

  /** The entries at any number of keys, in their order. */
  async entries(keys: Deno.KvKey[]): Promise<Deno.KvEntryMaybe<unknown>[]> {
    const batches = [];
    for (let from = 0; from < keys.length; from += MAX_KEYS_PER_READ) {
      const batch = keys.slice(from, from + MAX_KEYS_PER_READ);
      batches.push(guarded(() => this.#kv.getMany(batch)));
    }
    return (await Promise.all(batches)).flat();
  }

  /** Up to `limit` entries under a prefix, from the last key backwards. */
  list(
    prefix: Deno.KvKey,
    limit: number,
    before?: Deno.KvKey,
  ): Promise<Deno.KvEntry<unknown>[]> {
    const selector = before ? { prefix, end: before } : { prefix };
    return guarded(() =>
      Array.fromAsync(this.#kv.list(selector, { limit, reverse: true }))
    );
  }

  /**
   * Runs `work` and commits its writes, from the start again after a lost
   * race. Work on one `subject` takes turns, so only other processes race.
   */
  async transact<Result>(
    subject: string,
    work: (transaction: Transaction) => Result | Promise<Result>,
  ): Promise<Result> {
    const run = (): Promise<Result> => this.#untilCommitted(work);
    const turn = this.#queues.get(subject)?.then(run, run) ?? run();
    this.#queues.set(subject, turn);
    try {
      return await turn;
    } finally {
      if (this.#queues.get(subject) === turn) this.#queues.delete(subject);
    }
  }

  async #untilCommitted<Result>(
    work: (transaction: Transaction) => Result | Promise<Result>,
  ): Promise<Result> {
    const deadline = Date.now() + PATIENCE_MS;
    for (let attempt = 0;; attempt++) {
      const transaction = new Transaction(this.#kv);
      const result = await work(transaction);
      if (await transaction.commit()) return result;
      if (Date.now() > deadline) throw unavailable("lost every race");
      await backOff(attempt);
    }
  }
}

/**
 * Repeats a call while another process has the file locked. Other failures
 * are not repeated: a remote commit that fails may still have been applied.
 */
export async function retryWhileLocked<Result>(
  call: () => Promise<Result>,
): Promise<Result> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let attempt = 0;; attempt++) {
    try {
      return await call();
    } catch (error) {
      const locked = /database is (locked|busy)/.test(String(error));
      if (!locked || Date.now() > deadline) throw error;
      await backOff(attempt);
    }
  }
}

async function guarded<Result>(call: () => Promise<Result>): Promise<Result> {
  try {
    return await retryWhileLocked(call);
  } catch (error) {
    throw /deserialize/.test(String(error))
      ? damaged(error)
      : unavailable(error);
  }
}

function backOff(attempt: number): Promise<void> {
  return sleep(Math.random() * Math.min(2 ** attempt, 50));
}

function unavailable(cause: unknown): Refusal {
  logError("store", cause);
  return new Refusal(
    "store_unavailable",
    "The game store is not answering. Your game is safe: try again in a moment.",
  );
}

/** Logs why a stored value cannot be read, and gives the refusal for it. */
export function damaged(cause: unknown): Refusal {
  logError("stored record", cause);
  return new Refusal(
    "damaged_record",
    "A saved record is damaged and cannot be opened. It has been left as it is, and you can still start a new game.",
  );
}
