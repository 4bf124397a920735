import { backOff, guarded, PATIENCE_MS, unavailable } from "./failures.ts";
import { type Reader, Transaction } from "./transaction.ts";
import { RecentMap } from "../recent.ts";

const MAX_KEYS_PER_READ = 10;
const MAX_REMEMBERED = 2000;

type Work<Result> = (transaction: Transaction) => Result | Promise<Result>;

/** Deno KV with retries. A failure of the database becomes a 503 refusal. */
export class Store implements Reader {
  readonly #kv: Deno.Kv;
  readonly #queues = new Map<string, Promise<unknown>>();
  /** What this process last wrote on each subject, which saves a read. */
  readonly #remembered = new RecentMap<string, Deno.KvEntry<unknown>>(
    MAX_REMEMBERED,
  );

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
    work: Work<Result>,
  ): Promise<Result> {
    const run = (): Promise<Result> => this.#untilCommitted(subject, work);
    const turn = this.#queues.get(subject)?.then(run, run) ?? run();
    this.#queues.set(subject, turn);
    try {
      return await turn;
    } finally {
      if (this.#queues.get(subject) === turn) this.#queues.delete(subject);
    }
  }

  async #untilCommitted<Result>(
    subject: string,
    work: Work<Result>,
  ): Promise<Result> {
    let remembered = this.#remembered.get(subject);
    this.#remembered.delete(subject);
    let deadline: number | undefined;
    for (let attempt = 0;; attempt++, remembered = undefined) {
      const transaction = new Transaction(this.#kv, remembered);
      let result: Result;
      try {
        result = await work(transaction);
      } catch (error) {
        // The remembered entry may be out of date, so read before refusing.
        if (remembered) continue;
        throw error;
      }
      if (await transaction.commit()) {
        if (transaction.written) {
          this.#remembered.set(subject, transaction.written);
        }
        return result;
      }
      deadline ??= Date.now() + PATIENCE_MS;
      if (Date.now() > deadline) throw unavailable("lost every race");
      if (!remembered) await backOff(attempt);
    }
  }
}
