import { RecentMap } from "../recent.ts";
import { Changes } from "./changes.ts";
import type { Database } from "./database.ts";
import { backOff, PATIENCE_MS, unavailable } from "./failures.ts";
import { keys } from "./keys.ts";
import { Locks } from "./locks.ts";
import {
  type Reader,
  Transaction,
  type TransactionContext,
} from "./transaction.ts";

const MAX_REMEMBERED = 1000;
const BRIEFLY_MS = 1000;
// Larger than a game, so that a disk which takes the probe has room for a move.
const PROBE = "-".repeat(16_000);

type Work<Result> = (transaction: Transaction) => Result | Promise<Result>;

/** Deno KV with transactions. A failure of the database is a 503 refusal. */
export class Store implements Reader {
  readonly database: Database;
  readonly changes: Changes;
  readonly #locks = new Locks();
  /** What this process last wrote on each subject, which saves a read. */
  readonly #remembered = new RecentMap<string, Deno.KvEntry<unknown>>(
    MAX_REMEMBERED,
  );
  readonly #lately: TransactionContext["lately"] = new RecentMap(
    MAX_REMEMBERED,
  );
  readonly #answers = new RecentMap<
    string,
    { answer: Promise<unknown>; until: number }
  >(MAX_REMEMBERED);
  #hasWriteFailed = false;

  constructor(database: Database) {
    this.database = database;
    this.changes = new Changes(database);
  }

  async get(key: Deno.KvKey): Promise<unknown> {
    return (await this.database.call("read", (kv) => kv.get(key))).value;
  }

  /** Up to `limit` entries under a prefix, from the last key backwards. */
  list(
    prefix: Deno.KvKey,
    limit: number,
    before?: Deno.KvKey,
  ): Promise<Deno.KvEntry<unknown>[]> {
    const selector = before ? { prefix, end: before } : { prefix };
    return this.database.call(
      "read",
      (kv) => Array.fromAsync(kv.list(selector, { limit, reverse: true })),
    );
  }

  /**
   * As `list`, for keys one part longer. Other processes' writes show a second
   * late.
   */
  listCached(
    prefix: Deno.KvKey,
    limit: number,
  ): Promise<Deno.KvEntry<unknown>[]> {
    return this.share(`${prefix},`, () => this.list(prefix, limit));
  }

  /**
   * As `get`, for a key that many ask for at once. It may be a second out of
   * date.
   */
  getShared(key: Deno.KvKey): Promise<unknown> {
    const followed = this.changes.latest(key);
    return followed
      ? Promise.resolve(followed.value)
      : this.share(String(key), () => this.get(key));
  }

  /**
   * Runs `work` and commits its writes, from the start again after a lost
   * race. Work on one `subject` takes turns, so only other processes race.
   */
  async transact<Result>(subject: string, work: Work<Result>): Promise<Result> {
    const held = new Set<string>();
    const lock = async (name: string): Promise<void> => {
      if (held.has(name)) return;
      await this.#locks.acquire(name);
      held.add(name);
    };
    try {
      await lock(subject);
      return await this.#untilCommitted(subject, work, lock);
    } finally {
      for (const name of held) this.#locks.release(name);
    }
  }

  /**
   * Runs work of several commits, while this process runs no other of that
   * name.
   */
  async inTurn<Result>(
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
   * Refuses unless the store works. A remote one charges for writes, so reads
   * do.
   */
  async checkHealth(): Promise<void> {
    if (!this.database.file && !this.#hasWriteFailed) {
      return void await this.get(keys.probe("health"));
    }
    await this.transact("health", (transaction) => {
      transaction.set(keys.probe("health"), PROBE, 1000);
      transaction.delete(keys.probe("health"));
    });
  }

  /** Gives all who ask for this name within a second the answer of one read. */
  share<Answer>(name: string, read: () => Promise<Answer>): Promise<Answer> {
    const known = this.#answers.get(name);
    if (known && known.until > performance.now()) {
      return known.answer as Promise<Answer>;
    }
    const answer = read();
    this.#answers.set(name, { answer, until: performance.now() + BRIEFLY_MS });
    return answer;
  }

  async #untilCommitted<Result>(
    subject: string,
    work: Work<Result>,
    lock: (name: string) => Promise<void>,
  ): Promise<Result> {
    let deadline: number | undefined;
    for (let attempt = 0;; attempt++) {
      const remembered = this.#remembered.get(subject);
      this.#remembered.delete(subject);
      const transaction = new Transaction({
        database: this.database,
        lock,
        remembered,
        lately: this.#lately,
      });
      let result: Result;
      try {
        result = await work(transaction);
      } catch (error) {
        // The remembered entry may be out of date, so read before refusing.
        if (remembered && !Object(error).mayPass) continue;
        throw error;
      }
      if (await this.#commit(transaction)) {
        if (transaction.written) {
          this.#remembered.set(subject, transaction.written);
        }
        return result;
      }
      deadline ??= Date.now() + PATIENCE_MS;
      if (Date.now() > deadline) throw unavailable("write", "lost every race");
      if (!remembered) await backOff(attempt);
    }
  }

  async #commit(transaction: Transaction): Promise<boolean> {
    const isCommitted = await transaction.commit().catch((error) => {
      this.#hasWriteFailed = true;
      throw error;
    });
    if (isCommitted && transaction.changed.length > 0) {
      this.#hasWriteFailed = false;
      for (const key of transaction.changed) {
        this.#answers.delete(`${key.slice(0, -1)},`);
        this.#answers.delete(String(key));
      }
      this.changes.noteWrites(transaction.changed);
    }
    return isCommitted;
  }
}
