import { Refusal } from "../refusal.ts";
import type { JobAnswer, JobMessage, Jobs } from "./jobs.ts";

/** One worker with a bounded queue. It starts on first use. */
export class WorkerQueue {
  readonly #capacity: number;
  readonly #waiting: PromiseWithResolvers<unknown>[] = [];
  #worker: Worker | undefined;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** Queues a job, or refuses at once if the queue is full. */
  async run<Name extends keyof Jobs>(
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<ReturnType<Jobs[Name]>> {
    if (this.#waiting.length >= this.#capacity) {
      throw new Refusal({ reason: "busy.solver" });
    }
    const answer = Promise.withResolvers<unknown>();
    this.#worker ??= this.#start();
    this.#worker.postMessage({ name, args } satisfies JobMessage);
    this.#waiting.push(answer);
    return await answer.promise as ReturnType<Jobs[Name]>;
  }

  #start(): Worker {
    const url = new URL("./worker.ts", import.meta.url);
    const worker = new Worker(url, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<JobAnswer>): void => {
      const waiting = this.#waiting.shift();
      if ("error" in data) waiting?.reject(new Error(data.error));
      else waiting?.resolve(data.result);
    };
    // A worker that dies fails its own jobs; the next job starts a new one.
    worker.onerror = (event): void => {
      event.preventDefault();
      worker.terminate();
      this.#worker = undefined;
      for (const { reject } of this.#waiting.splice(0)) {
        reject(new Error(`The solver stopped: ${event.message}`));
      }
    };
    return worker;
  }
}
