import { setTimeout as sleep } from "node:timers/promises";

/** Tries a check until it passes, and gives up with its last failure. */
export async function eventually(check, attempts = 300) {
  for (let attempt = 1;; attempt++) {
    try {
      return await check();
    } catch (error) {
      if (attempt === attempts) throw error;
      await sleep(100);
    }
  }
}
