import { withDeadline } from "@/server/deadline.ts";
import { Refusal } from "@/server/refusal.ts";

const MAX_WAITING = 1000;
// Longer than the slowest job that runs under a lock.
const LONGEST_WAIT_MS = 30_000;

/** Named locks within one process, handed out in order of arrival. */
export class Locks {
  readonly #waiting = new Map<string, (() => void)[]>();

  /**
   * Waits for a name to be free and takes it. Refuses if too many wait, or if
   * the wait is too long.
   */
  async acquire(name: string): Promise<void> {
    const queue = this.#waiting.get(name);
    if (!queue) return void this.#waiting.set(name, []);
    if (queue.length >= MAX_WAITING) {
      throw new Refusal({ reason: "busy.queue" });
    }
    const { promise, resolve } = Promise.withResolvers<void>();
    queue.push(resolve);
    await withDeadline(promise, LONGEST_WAIT_MS, () => {
      queue.splice(queue.indexOf(resolve), 1);
      return new Refusal({ reason: "busy.queue" });
    });
  }

  isHeld(name: string): boolean {
    return this.#waiting.has(name);
  }

  /** Passes a name on to whoever has waited longest. */
  release(name: string): void {
    const next = this.#waiting.get(name)?.shift();
    if (next) next();
    else this.#waiting.delete(name);
  }
}
