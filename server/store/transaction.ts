import { LRUCache } from "lru-cache";
import { logError } from "@/server/log.ts";
import type { Database } from "@/server/store/database.ts";
import type { KvEntry } from "@/server/store/request_reads.ts";
import { decodeAt, type Key } from "@/server/store/table.ts";

/** Reads single keys. Both the store and a transaction are readers. */
export interface Reader {
  /** The decoded value at a key, or null. */
  get<Value>(key: Key<Value>): Promise<Value | null>;
  /** The time, by which readers tell whether a record has expired. */
  now(): number;
}

/** What a transaction needs from the store that runs it. */
export interface TransactionContext {
  database: Database;
  now(): number;
  read(key: Key): Promise<KvEntry>;
  /** What the request has read already. A first attempt uses it, and its commit checks it. */
  recall(name: string): Promise<KvEntry> | undefined;
  /** Takes this process's lock on a name, until the transaction is done. */
  lock(name: string): Promise<void>;
  /**
   * Entries from earlier commits. Each saves one read, and the commit checks
   * it.
   */
  commitCache: LRUCache<string, KvEntry>;
}

/**
 * Reads and writes that are committed together, if nothing read has changed.
 */
export class Transaction implements Reader {
  readonly #context: TransactionContext;
  readonly #operation: Deno.AtomicOperation;
  readonly #isFirstAttempt: boolean;
  readonly #reads = new Map<string, Promise<KvEntry>>();
  readonly #checked = new Map<string, KvEntry>();
  /** Its own writes, which its later reads must see. */
  readonly #writes = new Map<string, unknown>();
  readonly #keysToCache: Key[] = [];
  readonly #afterCommit: (() => void)[] = [];
  /** The keys that it writes. */
  readonly changed: Key[] = [];
  /** Whether it has read from the cache, and so may have seen an old value. */
  usedCache = false;
  /** Whether it has used one of its request's earlier reads. */
  usedRecall = false;
  /** Once it is committed, the entries that it has checked or written. */
  readonly committed = new Map<string, KvEntry>();
  readonly now: () => number;

  constructor(context: TransactionContext, isFirstAttempt: boolean) {
    this.#isFirstAttempt = isFirstAttempt;
    this.#context = context;
    this.now = context.now;
    this.#operation = context.database.kv.atomic();
  }

  async get<Value>(key: Key<Value>): Promise<Value | null> {
    return decodeAt(key, await this.getRaw(key));
  }

  /** The value at a key exactly as it is stored, or null. */
  async getRaw(key: Key): Promise<unknown> {
    const { name } = key;
    if (this.#writes.has(name)) return this.#writes.get(name);
    if (!this.#reads.has(name)) {
      const { commitCache, read, recall } = this.#context;
      const recalled = this.#isFirstAttempt ? recall(name) : undefined;
      const cached = commitCache.get(name);
      // Each entry is used once, so that a retry reads the database.
      this.usedCache = commitCache.delete(name) && !recalled || this.usedCache;
      this.usedRecall ||= !!recalled;
      this.#noteRead(name, recalled ?? cached ?? read(key));
    }
    return (await this.#reads.get(name)!).value;
  }

  /** Reads keys that the work will ask for one by one, in one trip. */
  async prefetch(...keys: Key[]): Promise<void> {
    await Promise.allSettled(keys.map((it) => this.getRaw(it)));
  }

  /** Takes a remembered entry in place of reading it. If it is old, the commit fails and the next attempt reads. */
  assume({ name }: Key, entry: KvEntry): void {
    if (this.#isFirstAttempt && !this.#reads.has(name)) {
      this.#noteRead(name, entry);
    }
  }

  /** Makes the commit fail if this entry has changed. */
  check(entry: KvEntry): void {
    this.#operation.check(entry);
  }

  #noteRead(name: string, reading: KvEntry | Promise<KvEntry>): void {
    this.#reads.set(
      name,
      Promise.resolve(reading).then((entry) => {
        this.check(entry);
        this.#checked.set(name, entry);
        return entry;
      }),
    );
  }

  /**
   * Waits for the locks of keys that many transactions write, instead of racing
   * for them.
   */
  async lock(keys: Key[]): Promise<void> {
    // Every transaction takes locks in the same order, which prevents
    // deadlocks.
    for (const name of keys.map((it) => it.name).sort()) {
      await this.#context.lock(name);
    }
  }

  /** Writes a value in its table's format, and returns it as it is stored. */
  set<Value>(
    key: Key<Value>,
    value: NoInfer<Value>,
    expireIn = key.table.lifetime,
  ): unknown {
    const { format } = key.table;
    return this.setRaw(
      key,
      format ? { ...value, version: format.version } : value,
      expireIn,
    );
  }

  /** Writes a value without adding its format's version. */
  setRaw(key: Key, value: unknown, expireIn = key.table.lifetime): unknown {
    const isKeptForever = expireIn === Infinity;
    // KV cannot be asked when a key expires, so each record says so for
    // backups.
    const expires = isKeptForever ? null : this.now() + expireIn;
    const stored = typeof value === "object" ? { ...value, expires } : value;
    this.#writes.set(key.name, stored);
    this.#write(key).set(key.parts, stored, isKeptForever ? {} : { expireIn });
    return stored;
  }

  delete(key: Key): void {
    this.#writes.set(key.name, null);
    this.#write(key).delete(key.parts);
  }

  /** Changes a counter, without competing with others who do the same. */
  increment(key: Key<Deno.KvU64>, by = 1): void {
    // KV can only add, but its sums wrap round, which makes subtraction
    // possible.
    this.#write(key).sum(key.parts, BigInt.asUintN(64, BigInt(by)));
  }

  /**
   * Caches a key that this has read or written, for the next transaction that
   * needs it.
   */
  cacheAfterCommit(key: Key): void {
    this.#keysToCache.push(key);
  }

  /** Runs a step once this has been committed. It cannot fail the request. */
  afterCommit(step: () => void): void {
    this.#afterCommit.push(step);
  }

  /** Returns false if the work must be done again. */
  async commit(): Promise<boolean> {
    const { database, commitCache } = this.#context;
    // With nothing to write there is no commit, so nothing confirms a cached
    // read.
    if (this.changed.length === 0) return !this.usedCache;
    const result = await database.call("write", () => this.#operation.commit());
    if (!result.ok) return false;
    for (const [name, entry] of this.#checked) this.committed.set(name, entry);
    for (const { name, parts: key } of this.changed) {
      commitCache.delete(name);
      const value = this.#writes.get(name);
      // A counter's new value is not known.
      if (value === undefined) this.committed.delete(name);
      else {this.committed.set(
          name,
          {
            key,
            value,
            versionstamp: value === null ? null : result.versionstamp,
          } as KvEntry,
        );}
    }
    for (const { name } of this.#keysToCache) {
      commitCache.set(name, this.committed.get(name));
    }
    for (const step of this.#afterCommit) {
      try {
        step();
      } catch (error) {
        logError("after a commit", error);
      }
    }
    return true;
  }

  #write(key: Key): Deno.AtomicOperation {
    this.changed.push(key);
    return this.#operation;
  }
}
