// Deno KV with typed keys and optimistic transactions. A transaction remembers
// the version of all that it reads, commits only if none has changed, and
// otherwise runs again.

import { AsyncLocalStorage } from "node:async_hooks";
import { LRUCache } from "lru-cache";
import { Changes } from "@/server/store/changes.ts";
import type { Database } from "@/server/store/database.ts";
import { backOff, PATIENCE_MS, unavailable } from "@/server/store/failures.ts";
import { Locks } from "@/server/store/locks.ts";
import {
  type Assumption,
  type KvEntry,
  RequestReads,
} from "@/server/store/request_reads.ts";
import { decodeAt, type Key, keyIn } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";
import {
  type Reader,
  Transaction,
  type TransactionContext,
} from "@/server/store/transaction.ts";

const MAX_CACHED = 1000;
const LARGEST_BATCH = 500;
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
  readonly #request = new AsyncLocalStorage<
    { reads: RequestReads; isInTransaction?: boolean } | undefined
  >();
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

  /** Runs a request's work, with one memory for all that it reads; see request_reads.ts. */
  async forRequest<Result>(
    work: () => Result | Promise<Result>,
    assumption?: Assumption,
  ): Promise<Result> {
    const reads = new RequestReads(
      assumption && {
        entry: assumption.entry,
        verify: () => this.shared(assumption.verify),
      },
    );
    try {
      const result = await this.#request.run({ reads }, work);
      await reads.confirm();
      return result;
    } finally {
      reads.end();
    }
  }

  /** Runs work whose result other requests share, so that it does not rest on this one's assumption. */
  shared<Result>(work: () => Result): Result {
    return this.#request.run(undefined, work);
  }

  /**
   * For reads that are made at the same time, though one may change what another
   * sees: opening a game can end it on time. If that happens, they are made again.
   */
  async rereadIfChanged<Result>(read: () => Promise<Result>): Promise<Result> {
    const { reads } = this.#request.getStore() ?? {};
    const before = reads?.transactions;
    const result = await read();
    return reads && reads.transactions === before ? result : read();
  }

  async get<Value>(key: Key<Value>): Promise<Value | null> {
    return decodeAt(key, (await this.getEntry(key)).value);
  }

  /** Starts reads whose keys are known early, so that the request has them when it asks. */
  prefetch(...keys: Key[]): void {
    for (const key of keys) this.getEntry(key).catch(() => {});
  }

  getEntry({ parts, name }: Key): Promise<KvEntry> {
    return this.#read(() => this.database.read(parts), name);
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
    const entries = await this.#read(
      () =>
        this.database.call(
          "read",
          (kv) =>
            Array.fromAsync(
              kv.list(selector, {
                limit,
                reverse: true,
                batchSize: Math.min(limit, LARGEST_BATCH),
              }),
            ),
        ),
      `list ${limit} ${prefix.name} ${before?.name}`,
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
    if (!this.#staleReads.has(name)) {
      this.#staleReads.set(name, this.shared(read));
    }
    const result = this.#staleReads.get(name, { allowStale: true }) as Promise<
      Result
    >;
    return { mayBeStale: await this.#read(() => result) };
  }

  /**
   * Runs `work` and commits its writes, from the start again after a lost race.
   * It holds the lock of `key` meanwhile, so only other processes race for
   * that.
   */
  async transact<Result>(key: Key, work: Work<Result>): Promise<Result> {
    const { reads } = this.#request.getStore() ?? {};
    if (reads) reads.transactions++;
    const held = new Set<string>();
    const lock = async (name: string): Promise<void> => {
      if (held.has(name)) return;
      // Whoever holds it is about to change what was read.
      if (this.#locks.isHeld(name)) reads?.forget();
      await this.#locks.acquire(name);
      held.add(name);
    };
    try {
      await lock(key.name);
      return await this.#request.run(
        reads && { reads, isInTransaction: true },
        () => this.#untilCommitted(work, lock, reads),
      );
    } catch (error) {
      reads?.forget();
      throw error;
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
    this.#request.getStore()?.reads.forget();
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

  /** Inside a transaction, asking the store always gives a fresh answer. */
  #read<Answer>(ask: () => Promise<Answer>, name?: string): Promise<Answer> {
    const request = this.#request.getStore();
    return request?.reads.read(
      ask,
      request.isInTransaction ? undefined : name,
    ) ?? ask();
  }

  async #untilCommitted<Result>(
    work: Work<Result>,
    lock: (name: string) => Promise<void>,
    reads?: RequestReads,
  ): Promise<Result> {
    const { database, now } = this;
    const read = (key: Key): Promise<KvEntry> => this.getEntry(key);
    const context = {
      database,
      now,
      lock,
      read,
      recall: (name: string) => reads?.recall(name),
      commitCache: this.#commitCache,
    };
    let deadline: number | undefined;
    for (let attempt = 0;; attempt++) {
      const transaction = new Transaction(context, attempt === 0);
      let result: Result;
      try {
        result = await work(transaction);
      } catch (error) {
        // A cached entry may be out of date, so read the database before
        // refusing.
        const mayBeOld = transaction.usedCache || transaction.usedRecall;
        if (mayBeOld && !Object(error).isTemporary) continue;
        throw error;
      }
      const isDone = await this.#commit(transaction, reads);
      reads?.forget(transaction.committed);
      if (isDone) return result;
      await reads?.confirm();
      deadline ??= Date.now() + PATIENCE_MS;
      if (Date.now() > deadline) throw unavailable("write", "lost every race");
      if (!transaction.usedCache && !transaction.usedRecall) {
        await backOff(attempt);
      }
    }
  }

  async #commit(
    transaction: Transaction,
    reads?: RequestReads,
  ): Promise<boolean> {
    if (reads?.unconfirmed) transaction.check(reads.unconfirmed);
    else await reads?.confirm();
    const isCommitted = await transaction.commit().catch((error) => {
      this.#hasWriteFailed = true;
      throw error;
    });
    if (isCommitted && transaction.changed.length > 0) {
      reads?.noteCommit();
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
