import { Refusal } from "@/server/refusal.ts";

const MAX_WAITING = 1000;

/** Named locks within one process, handed out in order of arrival. */
export class Locks {
  readonly #waiting = new Map<string, (() => void)[]>();

  /** Waits for a name to be free and takes it. Refuses if too many wait. */
  async acquire(name: string): Promise<void> {
    const queue = this.#waiting.get(name);
    if (!queue) return void this.#waiting.set(name, []);
    if (queue.length >= MAX_WAITING) {
      throw new Refusal({ reason: "busy.queue" });
    }
    await new Promise<void>((resolve) => queue.push(resolve));
  }

  /** Passes a name on to whoever has waited longest. */
  release(name: string): void {
    const next = this.#waiting.get(name)?.shift();
    if (next) next();
    else this.#waiting.delete(name);
  }
}
