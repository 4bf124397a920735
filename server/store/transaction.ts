import { logError } from "../log.ts";
import type { Database } from "./database.ts";

const MOMENT_MS = 10_000;

/** Reads single keys: the store itself, or a transaction on it. */
export interface Reader {
  /** The value at a key, or null. */
  get(key: Deno.KvKey): Promise<unknown>;
}

/** What a transaction is given by the store that runs it. */
export interface TransactionContext {
  database: Database;
  /** Takes this process's lock on a name, until the work is done. */
  lock(name: string): Promise<void>;
  /** Stands in for reading its key; only a commit can confirm it. */
  remembered?: Deno.KvEntry<unknown>;
  /** The texts that this process has lately stored, by key. */
  lately: Map<string, { text: string; at: number }>;
}

/**
 * Reads and writes that are committed together, if nothing read has changed.
 */
export class Transaction implements Reader {
  readonly #context: TransactionContext;
  readonly #operation: Deno.AtomicOperation;
  /** What it has written, by key, which its own reads must see. */
  readonly #written = new Map<string, unknown>();
  readonly #afterwards: (() => void)[] = [];
  #toRemember: { key: Deno.KvKey; value: unknown } | undefined;

  /** The keys that it writes. */
  readonly changed: Deno.KvKey[] = [];

  /** After a commit: the entry for the next transaction to remember. */
  written: Deno.KvEntry<unknown> | undefined;

  constructor(context: TransactionContext) {
    this.#context = context;
    this.#operation = context.database.kv.atomic();
  }

  async get(key: Deno.KvKey): Promise<unknown> {
    if (this.#written.has(String(key))) return this.#written.get(String(key));
    const { remembered, database } = this.#context;
    const entry = remembered?.key.join() === key.join()
      ? remembered
      : await database.call("read", (kv) => kv.get(key));
    this.#operation.check(entry);
    return entry.value;
  }

  /**
   * Queues for keys that many transactions write, rather than racing for them.
   */
  async takeTurnsOn(keys: Deno.KvKey[]): Promise<void> {
    // In one order for all, so that two transactions cannot hold up each other.
    for (const name of keys.map(String).sort()) await this.#context.lock(name);
  }

  /**
   * KV cannot be asked when a key expires, so a record says so, for backups.
   */
  set(key: Deno.KvKey, value: string | object, expireIn: number): unknown {
    const stored = typeof value === "string"
      ? value
      : { ...value, expires: Date.now() + expireIn };
    this.#written.set(String(key), stored);
    this.#write(key).set(key, stored, { expireIn });
    return stored;
  }

  /** As `set`, for a record that never expires. */
  setForGood(key: Deno.KvKey, value: object): void {
    this.#write(key).set(key, { ...value, expires: null });
  }

  /** As `set`, for a value that this process is likely to be next to change. */
  setAndRemember(key: Deno.KvKey, value: object, expireIn: number): unknown {
    this.#toRemember = { key, value: this.set(key, value, expireIn) };
    return this.#toRemember.value;
  }

  /**
   * Whether this process stored that text there a moment ago. Nothing checks
   * it.
   */
  hasJustSet(key: Deno.KvKey, text: string): boolean {
    const last = this.#context.lately.get(String(key));
    return last?.text === text && performance.now() - last.at < MOMENT_MS;
  }

  delete(key: Deno.KvKey): void {
    this.#written.set(String(key), null);
    this.#write(key).delete(key);
  }

  /** Changes a counter, without competing with others who do the same. */
  increment(key: Deno.KvKey, by = 1): void {
    // A sum wraps round, which is how one is taken away.
    this.#write(key).sum(key, BigInt.asUintN(64, BigInt(by)));
  }

  /** Runs a step once this has been committed. It cannot fail the request. */
  afterCommit(step: () => void): void {
    this.#afterwards.push(step);
  }

  /** False if the work must be done again. */
  async commit(): Promise<boolean> {
    const { remembered, database, lately } = this.#context;
    if (this.changed.length === 0) return !remembered;
    const result = await database.call("write", () => this.#operation.commit());
    if (!result.ok) return false;
    for (const [key, text] of this.#written) {
      if (typeof text === "string") {
        lately.set(key, { text, at: performance.now() });
      }
    }
    for (const step of this.#afterwards) {
      try {
        step();
      } catch (error) {
        logError("after a commit", error);
      }
    }
    this.written = this.#toRemember &&
      { ...this.#toRemember, versionstamp: result.versionstamp };
    return true;
  }

  #write(key: Deno.KvKey): Deno.AtomicOperation {
    this.changed.push(key);
    return this.#operation;
  }
}
