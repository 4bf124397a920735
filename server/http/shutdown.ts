import { setTimeout as sleep } from "node:timers/promises";

// Deno Deploy kills a process 5 s after it has asked it to stop.
const GRACE_MS = 4500;

/** On SIGINT or SIGTERM, finishes the requests in flight and then exits. */
export class Shutdown {
  readonly #steps: (() => unknown)[] = [];
  readonly #inFlight = new Set<Promise<Response>>();

  constructor() {
    let stopping: Promise<never> | undefined;
    const stop = (): void => void (stopping ??= this.#stop());
    Deno.addSignalListener("SIGINT", stop);
    if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", stop);
  }

  /** Adds something to close, and to wait for, before exiting. */
  beforeExit(step: () => unknown): void {
    this.#steps.push(step);
  }

  /** Keeps the process alive until this request has been answered. */
  async track(answering: Promise<Response>): Promise<Response> {
    this.#inFlight.add(answering);
    try {
      return await answering;
    } finally {
      this.#inFlight.delete(answering);
    }
  }

  async #stop(): Promise<never> {
    await Promise.race([this.#drain(), sleep(GRACE_MS)]);
    Deno.exit(0);
  }

  async #drain(): Promise<void> {
    // Closing the server first would cut off forms that are still arriving.
    await Promise.allSettled(this.#inFlight);
    await Promise.allSettled(this.#steps.map((step) => step()));
    await Promise.allSettled(this.#inFlight);
    // The last answers still have to reach the network.
    await sleep(50);
  }
}
