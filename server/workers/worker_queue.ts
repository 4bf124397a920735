import { logError } from "../log.ts";
import { Refusal } from "../refusal.ts";
import type { JobAnswer, JobMessage } from "./job.ts";
import type { Asker } from "./workers.ts";

/** How much a queue takes on, and where its worker is. */
export interface QueueOptions {
  capacity: number;
  /** How long one job may run before its worker is given up for dead. */
  deadlineMs: number;
  script?: URL;
}

interface Task extends PromiseWithResolvers<unknown> {
  message: JobMessage;
  askers: Asker[];
}

/** One worker, started on first use, and the bounded queue before it. */
export class WorkerQueue {
  readonly #options: QueueOptions;
  /** The first is the one that runs. */
  readonly #jobs: Task[] = [];
  #worker: Worker | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(options: QueueOptions) {
    this.#options = options;
  }

  /**
   * Queues a job, unless the queue is full. One that nobody wants is dropped.
   */
  run(askers: Asker[], message: JobMessage): Promise<unknown> {
    this.#dropUnwanted(1);
    if (this.#jobs.length >= this.#options.capacity) {
      return Promise.reject(busy());
    }
    const job = { message, askers, ...Promise.withResolvers() };
    if (this.#jobs.push(job) === 1) this.#startNext();
    return job.promise;
  }

  #dropUnwanted(from: number): void {
    for (const job of this.#jobs.splice(from)) {
      if (job.askers.some((it) => !it.hasHungUp())) this.#jobs.push(job);
      else job.reject(busy());
    }
  }

  #startNext(): void {
    if (this.#jobs.length === 0) return;
    const [{ message }] = this.#jobs;
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage(message);
    this.#deadline = setTimeout(
      () => this.#replaceWorker(`no answer to "${message.name}" in time`),
      this.#options.deadlineMs,
    );
  }

  #finish(settle: (job: Task) => void): void {
    clearTimeout(this.#deadline);
    const job = this.#jobs.shift();
    if (job) settle(job);
    this.#dropUnwanted(0);
    this.#startNext();
  }

  #startWorker(): Worker {
    const script = this.#options.script ??
      new URL("./worker.ts", import.meta.url);
    const worker = new Worker(script, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<JobAnswer>): void =>
      this.#finish((job) =>
        "error" in data
          ? job.reject(new Error(data.error))
          : job.resolve(data.result)
      );
    worker.onerror = (event): void => {
      event.preventDefault();
      this.#replaceWorker(event.message);
    };
    return worker;
  }

  /** A worker that dies fails only the job that it had. */
  #replaceWorker(cause: string): void {
    logError("solver", cause);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#finish((job) => job.reject(busy()));
  }
}

function busy(): Refusal {
  return new Refusal({ reason: "busy.solver" });
}
