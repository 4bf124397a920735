// Deno KV with typed keys and optimistic transactions. A transaction remembers
// the version of all that it reads, commits only if none has changed, and
// otherwise runs again.

import { LRUCache } from "lru-cache";
import { Changes } from "@/server/store/changes.ts";
import type { Database } from "@/server/store/database.ts";
import { backOff, PATIENCE_MS, unavailable } from "@/server/store/failures.ts";
import { Locks } from "@/server/store/locks.ts";
import { decodeAt, type Key, keyIn } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";
import {
  type Reader,
  Transaction,
  type TransactionContext,
} from "@/server/store/transaction.ts";

const MAX_CACHED = 1000;
const MAX_STALE_MS = 1000;
// Larger than a game, so that a disk which takes the probe has room for a move.
const PROBE = "-".repeat(16_000);

/** The reads and writes of one transaction. It runs again after a lost race. */
export type Work<Result> = (
  transaction: Transaction,
) => Result | Promise<Result>;

/** One entry of a list. Its value is decoded only when it is asked for. */
export interface ListedRow<Value> {
  key: Key<Value>;
  /** The last part of its key. */
  id: string;
  readonly value: Value;
}

/**
 * A value that may be a second out of date. Show it, but decide nothing by it.
 */
export interface Stale<Value> {
  mayBeStale: Value;
}

/**
 * Deno KV with typed keys and transactions. A failure of the database is a 503
 * refusal.
 */
export class Store implements Reader {
  readonly database: Database;
  readonly changes: Changes;
  readonly now: () => number;
  readonly #locks = new Locks();
  readonly #commitCache: TransactionContext["commitCache"] = new LRUCache({
    max: MAX_CACHED,
  });
  readonly #staleReads = new LRUCache<string, Promise<unknown>>({
    max: MAX_CACHED,
    ttl: MAX_STALE_MS,
  });
  #hasWriteFailed = false;

  constructor(database: Database, now: () => number = Date.now) {
    this.database = database;
    this.now = now;
    this.changes = new Changes(database, (key) => this.#forgetStale(key));
  }

  async get<Value>(key: Key<Value>): Promise<Value | null> {
    const { value } = await this.database.call(
      "read",
      (kv) => kv.get(key.parts),
    );
    return decodeAt(key, value);
  }

  /** Up to `limit` rows under a prefix, from the last key backwards. */
  async list<Value>(
    prefix: Key<Value>,
    limit: number,
    before?: Key<Value>,
  ): Promise<ListedRow<Value>[]> {
    const selector = {
      prefix: prefix.parts,
      ...before && { end: before.parts },
    };
    const entries = await this.database.call(
      "read",
      (kv) => Array.fromAsync(kv.list(selector, { limit, reverse: true })),
    );
    return entries.map(({ key, value }) => ({
      key: keyIn(prefix.table, key),
      id: String(key.at(-1)),
      get value(): Value {
        return decodeAt(prefix, value)!;
      },
    }));
  }

  /**
   * Gives everybody who asks for this key within a second the result of one
   * `read`. A change that this process knows of, to the key or to one directly
   * under it, ends that second early.
   */
  async readStale<Result>(
    { name }: Key,
    read: () => Promise<Result>,
  ): Promise<Stale<Result>> {
    let result = this.#staleReads.get(name) as Promise<Result> | undefined;
    if (!result) this.#staleReads.set(name, result = read());
    return { mayBeStale: await result };
  }

  /**
   * Runs `work` and commits its writes, from the start again after a lost race.
   * It holds the lock of `key` meanwhile, so only other processes race for
   * that.
   */
  async transact<Result>(key: Key, work: Work<Result>): Promise<Result> {
    const held = new Set<string>();
    const lock = async (name: string): Promise<void> => {
      if (held.has(name)) return;
      await this.#locks.acquire(name);
      held.add(name);
    };
    try {
      await lock(key.name);
      return await this.#untilCommitted(work, lock);
    } finally {
      for (const name of held) this.#locks.release(name);
    }
  }

  /** Deletes one key in a commit of its own. */
  delete(key: Key): Promise<void> {
    return this.transact(key, (transaction) => transaction.delete(key));
  }

  /**
   * Holds a named lock in this process during work that makes several commits.
   */
  async withLock<Result>(
    name: string,
    work: () => Promise<Result>,
  ): Promise<Result> {
    await this.#locks.acquire(name);
    try {
      return await work();
    } finally {
      this.#locks.release(name);
    }
  }

  /**
   * Refuses unless the store works. A remote store charges for writes, so it is
   * only read, unless a write has failed.
   */
  async checkHealth(): Promise<void> {
    const key = tables.probe("health");
    if (!this.database.file && !this.#hasWriteFailed) {
      return void await this.get(key);
    }
    await this.transact(key, (transaction) => {
      transaction.set(key, PROBE, 1000);
      transaction.delete(key);
    });
  }

  async #untilCommitted<Result>(
    work: Work<Result>,
    lock: (name: string) => Promise<void>,
  ): Promise<Result> {
    const { database, now } = this;
    const context = { database, now, lock, commitCache: this.#commitCache };
    let deadline: number | undefined;
    for (let attempt = 0;; attempt++) {
      const transaction = new Transaction(context);
      let result: Result;
      try {
        result = await work(transaction);
      } catch (error) {
        // A cached entry may be out of date, so read the database before
        // refusing.
        if (transaction.usedCache && !Object(error).isTemporary) continue;
        throw error;
      }
      if (await this.#commit(transaction)) return result;
      deadline ??= Date.now() + PATIENCE_MS;
      if (Date.now() > deadline) throw unavailable("write", "lost every race");
      if (!transaction.usedCache) await backOff(attempt);
    }
  }

  async #commit(transaction: Transaction): Promise<boolean> {
    const isCommitted = await transaction.commit().catch((error) => {
      this.#hasWriteFailed = true;
      throw error;
    });
    if (isCommitted && transaction.changed.length > 0) {
      this.#hasWriteFailed = false;
      for (const key of transaction.changed) this.#forgetStale(key);
      this.changes.noteWrites(transaction.changed);
    }
    return isCommitted;
  }

  #forgetStale({ name, parts }: Key): void {
    this.#staleReads.delete(name);
    this.#staleReads.delete(parts.slice(0, -1).join());
  }
}
