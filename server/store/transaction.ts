import { guarded } from "./failures.ts";

/** Reads single keys: the store itself, or a transaction on it. */
export interface Reader {
  /** The value at a key, or null. */
  get(key: Deno.KvKey): Promise<unknown>;
}

/** Reads and writes that are committed together, if nothing read has changed. */
export class Transaction implements Reader {
  readonly #kv: Deno.Kv;
  readonly #operation: Deno.AtomicOperation;
  readonly #remembered: Deno.KvEntry<unknown> | undefined;
  #toRemember: { key: Deno.KvKey; value: unknown } | undefined;
  #writes = false;

  /** After a commit: the entry for the next transaction to remember. */
  written: Deno.KvEntry<unknown> | undefined;

  /** `remembered` stands in for reading its key; only a commit can confirm it. */
  constructor(kv: Deno.Kv, remembered?: Deno.KvEntry<unknown>) {
    this.#kv = kv;
    this.#operation = kv.atomic();
    this.#remembered = remembered;
  }

  async get(key: Deno.KvKey): Promise<unknown> {
    const entry = this.#remembered?.key.join() === key.join()
      ? this.#remembered
      : await guarded(() => this.#kv.get(key));
    this.#operation.check(entry);
    return entry.value;
  }

  set(key: Deno.KvKey, value: unknown, expireIn: number): void {
    this.#write().set(key, value, { expireIn });
  }

  /** As `set`, for a value that this process is likely to be next to change. */
  setAndRemember(key: Deno.KvKey, value: unknown, expireIn: number): void {
    this.set(key, value, expireIn);
    this.#toRemember = { key, value };
  }

  delete(key: Deno.KvKey): void {
    this.#write().delete(key);
  }

  /** Adds one to a counter, without competing with others who do the same. */
  increment(key: Deno.KvKey): void {
    this.#write().sum(key, 1n);
  }

  /** False if the work must be done again, in which case nothing was written. */
  async commit(): Promise<boolean> {
    if (!this.#writes) return !this.#remembered;
    const result = await guarded(() => this.#operation.commit());
    if (result.ok && this.#toRemember) {
      this.written = {
        ...this.#toRemember,
        versionstamp: result.versionstamp,
      };
    }
    return result.ok;
  }

  #write(): Deno.AtomicOperation {
    this.#writes = true;
    return this.#operation;
  }
}
