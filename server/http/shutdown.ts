import { setTimeout as sleep } from "node:timers/promises";

// Deno Deploy kills a process 5 s after it has asked it to stop.
const GRACE_MS = 4500;

/** On SIGINT or SIGTERM, finishes the requests in flight and then exits. */
export class Shutdown {
  readonly #steps: (() => unknown)[] = [];
  #inFlight = 0;
  #stopping = false;

  constructor() {
    const stop = (): void => void this.#stop();
    Deno.addSignalListener("SIGINT", stop);
    if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", stop);
  }

  /** Adds a step to begin at the signal, and to wait for before exiting. */
  onSignal(step: () => unknown): void {
    this.#steps.push(step);
  }

  /** Keeps the process alive until this request has been answered. */
  async track(answering: Promise<Response>): Promise<Response> {
    this.#inFlight++;
    try {
      return await answering;
    } finally {
      this.#inFlight--;
    }
  }

  async #stop(): Promise<void> {
    if (this.#stopping) return;
    this.#stopping = true;
    await Promise.race([this.#drain(), sleep(GRACE_MS)]);
    Deno.exit(0);
  }

  async #drain(): Promise<void> {
    await Promise.allSettled(this.#steps.map((step) => step()));
    while (this.#inFlight > 0) await sleep(10);
    // The last answers still have to reach the network.
    await sleep(50);
  }
}
