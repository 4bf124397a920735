import { statSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { logError } from "@/server/log.ts";

const CHECK_MS = 1000;

/**
 * The SQLite file under an open KV, which keeps new writes in a log beside it.
 */
export class DatabaseFile {
  readonly path: string;
  readonly #identity: string;
  #checkedAt = 0;
  #isLost = false;

  constructor(path: string) {
    this.path = path;
    this.#identity = this.#identify();
  }

  /** Whether it was deleted or replaced: writes would succeed, and vanish. */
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

  /** Moves the log into the file, so that a copy of the one file is whole. */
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
