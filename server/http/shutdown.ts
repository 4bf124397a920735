import { setTimeout as sleep } from "node:timers/promises";
import { logError } from "@/server/log.ts";

// Deno Deploy kills a process 5 s after it has asked it to stop.
const GRACE_MS = 3500;

/**
 * Stops the server gracefully: it refuses new requests and finishes those in
 * progress.
 */
export class Shutdown {
  readonly #inFlight = new Set<Promise<unknown>>();
  readonly #closeStreams: () => void;
  readonly #closeResources: () => void;
  /** Whether new requests are to be refused. */
  isStopping = false;

  constructor(closeStreams: () => void, closeResources: () => void) {
    this.#closeStreams = closeStreams;
    this.#closeResources = closeResources;
  }

  /** Stops the server and exits the process on SIGINT or SIGTERM. */
  exitOnSignals(): void {
    const exit = async (): Promise<void> => {
      if (this.isStopping) return;
      await this.stop().catch((error) => logError("shutdown", error));
      Deno.exit(0);
    };
    Deno.addSignalListener("SIGINT", exit);
    if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", exit);
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    this.#closeStreams();
    await Promise.race([this.idle(), sleep(GRACE_MS, null, { ref: false })]);
    // The last answers still have to reach the network.
    await sleep(50);
    this.#closeResources();
  }

  /** Makes a shutdown wait for this work, such as a request. */
  async track<Result>(work: Promise<Result>): Promise<Result> {
    this.#inFlight.add(work);
    try {
      return await work;
    } finally {
      this.#inFlight.delete(work);
    }
  }

  /**
   * Resolves when no tracked work is left. A request can start more, such as a
   * notification.
   */
  async idle(): Promise<void> {
    while (this.#inFlight.size > 0) await Promise.allSettled(this.#inFlight);
  }
}
