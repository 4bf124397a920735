// A backup is JSON Lines: a header, one line for each key, and a last line with
// the SHA-256 of the entries, which reveals a truncated or altered file.

import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";

const HEADER = JSON.stringify({ battleshipBackup: 1 });

/** One key of a store. Without `expires`, it is kept for good. */
export interface BackupEntry {
  key: (string | number)[];
  value?: unknown;
  /** In place of `value`, for a `Deno.KvU64`. */
  counter?: string;
  expires?: number;
  /** Drops what earlier lines have stored at this key and under it, because it was read again. */
  isWithdrawn?: boolean;
}

export function entryOf(
  { key, value }: Deno.KvEntry<unknown>,
  expires?: number,
): BackupEntry {
  const content = value instanceof Deno.KvU64
    ? { counter: String(value.value) }
    : { value };
  return { key: key as BackupEntry["key"], ...content, expires };
}

/** Writes a backup. Whatever was at `path` stays until the new one is whole. */
export async function writeBackup(
  path: string,
  entries: AsyncIterable<BackupEntry>,
): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    const hash = createHash("sha256");
    yield `${HEADER}\n`;
    for await (const entry of entries) {
      const line = JSON.stringify(entry);
      hash.update(line);
      yield `${line}\n`;
    }
    yield `${JSON.stringify({ sha256: hash.digest("hex") })}\n`;
  }
  const partial = `${path}.partial`;
  try {
    await pipeline(
      lines,
      createWriteStream(partial, { mode: 0o600, flush: true }),
    );
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

/**
 * Checks a whole backup. Returns its hash and number of entries, or throws if
 * it is damaged.
 */
export async function verifyBackup(
  path: string,
): Promise<{ sha256: string; count: number }> {
  const hash = createHash("sha256");
  let count = 0;
  let isEachAnEntry = true;
  let last: string | undefined;
  for await (const line of linesAfterHeader(path)) {
    if (last !== undefined) {
      hash.update(last);
      count++;
      // The hash ignores line breaks, so also check that each line is an entry.
      isEachAnEntry &&= isEntry(last);
    }
    last = line;
  }
  const sha256 = hash.digest("hex");
  if (isEachAnEntry && last === JSON.stringify({ sha256 })) {
    return { sha256, count };
  }
  throw new Error(`${path} is cut short or has been altered.`);
}

/** The entries of a backup that has been verified. */
export async function* readBackup(path: string): AsyncGenerator<BackupEntry> {
  for await (const line of linesAfterHeader(path)) {
    const entry = JSON.parse(line);
    if ("key" in entry) yield entry;
  }
}

async function* linesAfterHeader(path: string): AsyncGenerator<string> {
  let isFirst = true;
  for await (const line of createInterface({ input: createReadStream(path) })) {
    if (!isFirst) yield line;
    else if (line !== HEADER) {
      throw new Error(`${path} is not a backup that this version can read.`);
    }
    isFirst = false;
  }
}

function isEntry(line: string): boolean {
  try {
    return Array.isArray(JSON.parse(line).key);
  } catch {
    return false;
  }
}
