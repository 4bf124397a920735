import { setTimeout as sleep } from "node:timers/promises";
import { logError } from "@/server/log.ts";
import { Refusal } from "@/server/refusal.ts";

/** How long a locked database or a lost race is retried. */
export const PATIENCE_MS = 4000;

/**
 * Repeats a call while another process has the file locked. Other failures
 * are not repeated: a remote commit that fails may still have been applied.
 */
export async function retryWhileLocked<Result>(
  call: () => Promise<Result>,
): Promise<Result> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let attempt = 0;; attempt++) {
    try {
      return await call();
    } catch (error) {
      const locked = /database is (locked|busy)/.test(String(error));
      if (!locked || Date.now() > deadline) throw error;
      await backOff(attempt);
    }
  }
}

/** Waits for a random time that grows with each attempt. */
export function backOff(attempt: number): Promise<void> {
  return sleep(Math.random() * Math.min(2 ** attempt, 50));
}

/** Logs why the store has failed, and gives the refusal for it. */
export function unavailable(kind: "read" | "write", cause: unknown): Refusal {
  logError("store", cause);
  return new Refusal({ reason: `store_unavailable.${kind}` });
}

/** Logs why a stored value cannot be read, and gives the refusal for it. */
export function damaged(cause: unknown): Refusal {
  logError("stored record", cause);
  return new Refusal({ reason: "damaged_record" });
}
