// On Deno Deploy every read is a request to another machine, so what counts is
// how many a page waits for in a row. Each request therefore remembers what it
// has read, and its parts can ask for the same keys at the same time. It also
// starts work as the player whom it expects, and its first trip to the store
// confirms that.

/** A stored value with its version. */
export type KvEntry = Deno.KvEntryMaybe<unknown>;

/** What a request takes for granted until the store has confirmed it. */
export interface Assumption {
  /** A commit that checks this confirms it. */
  entry: KvEntry;
  /** Reads the store, and throws if it does not hold. */
  verify(): Promise<void>;
}

/** One request's reads. No answer is given out before its assumption is confirmed. */
export class RequestReads {
  readonly #answers = new Map<string, Promise<unknown>>();
  readonly #assumption?: Assumption;
  #confirmation?: Promise<void>;
  #isOver = false;
  /** How many transactions it has begun. */
  transactions = 0;

  constructor(assumption?: Assumption) {
    this.#assumption = assumption;
  }

  /** Makes a read. With a `name`, it is made only once. */
  async read<Answer>(
    ask: () => Promise<Answer>,
    name?: string,
  ): Promise<Answer> {
    if (this.#isOver) return ask();
    const answer = name && this.#answers.get(name) as Promise<Answer> || ask();
    if (name) this.#answers.set(name, answer);
    return this.#assumption
      ? (await Promise.all([answer, this.confirm()]))[0]
      : answer;
  }

  /** What it has read at a key, or is reading. */
  recall(name: string): Promise<KvEntry> | undefined {
    const entry = this.#answers.get(name) as Promise<KvEntry> | undefined;
    return entry && this.read(() => entry);
  }

  /** The entry that a commit must check, if no read has begun to confirm it. */
  get unconfirmed(): KvEntry | undefined {
    return this.#confirmation ? undefined : this.#assumption?.entry;
  }

  confirm(): Promise<void> {
    return this.#confirmation ??= this.#assumption?.verify() ??
      Promise.resolve();
  }

  /** Notes a commit, which has checked whatever was unconfirmed. */
  noteCommit(): void {
    this.#confirmation ??= Promise.resolve();
  }

  /** After a transaction, it keeps only the entries that a commit has checked or written. */
  forget(except = new Map<string, KvEntry>()): void {
    this.#answers.clear();
    if (this.#isOver) return;
    for (const [name, entry] of except) {
      this.#answers.set(name, Promise.resolve(entry));
    }
  }

  /** Streams and background work outlive their request, and must see later changes. */
  end(): void {
    this.#isOver = true;
    this.forget();
  }
}
