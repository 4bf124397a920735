import { setTimeout as sleep } from "node:timers/promises";
import { logError } from "../log.ts";

// Deno Deploy kills a process 5 s after it has asked it to stop.
const GRACE_MS = 3500;

/** On SIGINT or SIGTERM: takes no new work, finishes what it has, and exits. */
export class Shutdown {
  readonly #inFlight = new Set<Promise<unknown>>();
  #isStopping = false;

  /** `atOnce` runs when the signal comes, and `atLast` just before the exit. */
  constructor(atOnce: () => void, atLast: () => void) {
    const stop = async (): Promise<void> => {
      if (this.#isStopping) return;
      this.#isStopping = true;
      atOnce();
      await Promise.race([this.#drained(), sleep(GRACE_MS)]);
      // The last answers still have to reach the network.
      await sleep(50);
      try {
        atLast();
      } catch (error) {
        logError("shutdown", error);
      }
      Deno.exit(0);
    };
    Deno.addSignalListener("SIGINT", stop);
    if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", stop);
  }

  /** Whether new requests are to be refused. */
  get isStopping(): boolean {
    return this.#isStopping;
  }

  /** Keeps the process alive until this work, such as a request's, is done. */
  async track<Result>(work: Promise<Result>): Promise<Result> {
    this.#inFlight.add(work);
    try {
      return await work;
    } finally {
      this.#inFlight.delete(work);
    }
  }

  /** A request can leave work behind it, such as a notice to send. */
  async #drained(): Promise<void> {
    while (this.#inFlight.size > 0) await Promise.allSettled(this.#inFlight);
  }
}
