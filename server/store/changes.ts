import { logError } from "@/server/log.ts";
import { Refusal } from "@/server/refusal.ts";
import type { Database } from "@/server/store/database.ts";
import type { Key } from "@/server/store/table.ts";

// `kv.watch` on a file does not see other processes, so a file is polled.
const POLL_MS = 500;
// A watch can fall silent without failing, so its key is read now and then.
const REREAD_MS = 90_000;
const REWATCH_MS = 2000;
const MAX_KEYS_PER_READ = 10;

type Listener<Value = unknown> = (value: Value) => void;

interface Subject {
  readonly key: Key;
  readonly listeners: Set<Listener>;
  latest?: Deno.KvEntryMaybe<unknown>;
  watch?: ReadableStreamDefaultReader<Deno.KvEntryMaybe<unknown>[]>;
}

/**
 * Tells listeners when a key changes. All listeners of a key share one watch.
 */
export class Changes {
  readonly #database: Database;
  readonly #onChange: Listener<Key>;
  readonly #subjects = new Map<string, Subject>();
  #timer: ReturnType<typeof setInterval> | undefined;

  /** `onChange` hears of each changed key before that key's listeners do. */
  constructor(database: Database, onChange: Listener<Key>) {
    this.#onChange = onChange;
    this.#database = database;
  }

  /** Calls `listener` with a key's value, and again whenever it has changed. */
  subscribe(key: Key, listener: Listener): () => void {
    const subject = this.#subjects.get(key.name) ?? this.#follow(key);
    subject.listeners.add(listener);
    if (subject.latest) listener(subject.latest.value);
    return () => {
      const wasLast = subject.listeners.delete(listener) &&
        subject.listeners.size === 0;
      if (wasLast) this.#forget(subject);
    };
  }

  /**
   * Reports this process's own writes at once, without waiting for the next
   * poll.
   */
  noteWrites(keys: Key[]): void {
    if (!this.#database.file || this.#subjects.size === 0) return;
    void this.#read(keys.flatMap((key) => this.#subjects.get(key.name) ?? []));
  }

  #follow(key: Key): Subject {
    const subject: Subject = { key, listeners: new Set() };
    const { file } = this.#database;
    this.#subjects.set(key.name, subject);
    void (file ? this.#read([subject]) : this.#watch(subject));
    this.#timer ??= setInterval(
      () => this.#read([...this.#subjects.values()]),
      file ? POLL_MS : REREAD_MS,
    );
    return subject;
  }

  #forget({ key, watch }: Subject): void {
    this.#subjects.delete(key.name);
    watch?.cancel().catch(() => {});
    if (this.#subjects.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  async #read(subjects: Subject[]): Promise<void> {
    try {
      for (let from = 0; from < subjects.length; from += MAX_KEYS_PER_READ) {
        const batch = subjects.slice(from, from + MAX_KEYS_PER_READ);
        const keys = batch.map(({ key }) => key.parts);
        const entries = await this.#database.call(
          "read",
          (kv) => kv.getMany(keys),
        );
        batch.forEach((subject, index) => this.#tell(subject, entries[index]));
      }
    } catch (error) {
      // The database has logged its own failures; the next read catches up.
      if (!(error instanceof Refusal)) logError("changes", error);
    }
  }

  async #watch(subject: Subject): Promise<void> {
    while (this.#subjects.get(subject.key.name) === subject) {
      try {
        subject.watch = this.#database.kv.watch([subject.key.parts])
          .getReader();
        for (let next; !(next = await subject.watch.read()).done;) {
          this.#tell(subject, next.value[0]);
        }
      } catch (error) {
        logError("store", error);
      }
      await new Promise((resolve) => setTimeout(resolve, REWATCH_MS));
    }
  }

  #tell(subject: Subject, entry: Deno.KvEntryMaybe<unknown>): void {
    const [known, now] = [subject.latest?.versionstamp, entry.versionstamp];
    // Ignore a result that is older than one already reported.
    if (known === now || known && now && now < known) return;
    subject.latest = entry;
    this.#onChange(subject.key);
    for (const listener of subject.listeners) listener(entry.value);
  }
}
