import { statSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { logError } from "@/server/log.ts";

const CHECK_MS = 1000;

/** The SQLite file behind an open KV, together with its write-ahead log. */
export class DatabaseFile {
  readonly path: string;
  readonly #identity: string;
  #checkedAt = 0;
  #isLost = false;

  constructor(path: string) {
    this.path = path;
    this.#identity = this.#identify();
  }

  /**
   * Whether the file was deleted or replaced. Writes would then be silently
   * lost.
   */
  isLost(): boolean {
    const now = performance.now();
    if (this.#isLost || now - this.#checkedAt < CHECK_MS) return this.#isLost;
    this.#checkedAt = now;
    this.#isLost = this.#identify() !== this.#identity;
    if (this.#isLost) {
      logError(
        "store",
        "the database file was deleted or replaced; restart the server",
      );
    }
    return this.#isLost;
  }

  /**
   * Checkpoints the write-ahead log, so that the file alone is a complete copy.
   */
  foldInLog(): void {
    if (!statSync(this.path, { throwIfNoEntry: false }) || this.#isLost) return;
    const sqlite = new DatabaseSync(this.path);
    sqlite.exec("pragma busy_timeout = 500; pragma wal_checkpoint(truncate)");
    sqlite.close();
  }

  #identify(): string {
    return [this.path, `${this.path}-wal`]
      .map((path) => statSync(path, { throwIfNoEntry: false })?.ino).join();
  }
}
