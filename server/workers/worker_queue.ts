import { logError } from "@/server/log.ts";
import { Refusal } from "@/server/refusal.ts";
import {
  type CpuQuota,
  type Requester,
  visitorOf,
} from "@/server/workers/cpu_quota.ts";
import type { JobAnswer, JobMessage } from "@/server/workers/job.ts";

/** How much a queue takes on, and where its worker is. */
export interface QueueOptions {
  capacity: number;
  /** How long one job may run before its worker is given up for dead. */
  deadlineMs: number;
  script?: URL;
}

interface Task extends PromiseWithResolvers<unknown> {
  message: JobMessage;
  /** Everybody who is waiting for the result. The first is charged for it. */
  requesters: Requester[];
}

const VISITORS_PART = 1 / 8;
const ADDRESS_PART = 3 / 4;

/**
 * One worker, started on first use, and the bounded queue before it. Addresses
 * take turns, and so do the visitors at one address.
 */
export class WorkerQueue {
  readonly #cpuQuota: CpuQuota;
  readonly #options: QueueOptions;
  #waiting: Task[] = [];
  #running: { task: Task; since: number } | undefined;
  #worker: Worker | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(cpuQuota: CpuQuota, options: QueueOptions) {
    this.#cpuQuota = cpuQuota;
    this.#options = options;
  }

  /**
   * Queues a job, unless the requester already has too many waiting. A job
   * whose requesters have all disconnected is dropped.
   */
  run(requesters: Requester[], message: JobMessage): Promise<unknown> {
    this.#dropUnwanted();
    if (this.#isFullFor(requesters[0])) return Promise.reject(busy());
    const task = { message, requesters, ...Promise.withResolvers() };
    this.#waiting.push(task);
    if (!this.#running) this.#startNext();
    return task.promise;
  }

  #isFullFor(requester: Requester): boolean {
    const { capacity } = this.#options;
    const waiting = this.#waiting.map(({ requesters }) => requesters[0]);
    const ofVisitor = waiting.filter((it) =>
      visitorOf(it) === visitorOf(requester)
    );
    const ofAddress = waiting.filter((it) => it.address === requester.address);
    return waiting.length >= capacity ||
      this.#cpuQuota.areOn &&
        (ofVisitor.length >= capacity * VISITORS_PART ||
          ofAddress.length >= capacity * ADDRESS_PART);
  }

  #dropUnwanted(): void {
    const { wanted = [], dropped = [] } = Object.groupBy(
      this.#waiting,
      ({ requesters }) =>
        requesters.every((it) => it.hasDisconnected()) ? "dropped" : "wanted",
    );
    this.#waiting = wanted;
    for (const task of dropped) task.reject(busy());
  }

  #startNext(): void {
    clearTimeout(this.#timer);
    this.#dropUnwanted();
    if (this.#waiting.length === 0) return;
    const waits = this.#waiting.map(({ requesters }) =>
      Math.min(...requesters.map((it) => this.#cpuQuota.waitOf(it)))
    );
    if (!waits.includes(0)) {
      this.#timer = setTimeout(() => this.#startNext(), Math.min(...waits));
      return;
    }
    const [task] = this.#waiting.splice(waits.indexOf(0), 1);
    this.#running = { task, since: performance.now() };
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage(task.message);
    this.#timer = setTimeout(
      () => this.#replaceWorker(`no answer to "${task.message.name}" in time`),
      this.#options.deadlineMs,
    );
  }

  #finish(settle: (task: Task) => void): void {
    if (!this.#running) return;
    const { task, task: { requesters: [served] }, since } = this.#running;
    this.#running = undefined;
    this.#cpuQuota.charge(served, performance.now() - since);
    // Move the jobs of whoever was just served to the back, and put others from
    // the same address just before them.
    const position = ({ requesters: [it] }: Task): number =>
      Number(it.address === served.address) +
      Number(visitorOf(it) === visitorOf(served));
    this.#waiting.sort((a, b) => position(a) - position(b));
    settle(task);
    this.#startNext();
  }

  #startWorker(): Worker {
    const script = this.#options.script ??
      new URL("./worker.ts", import.meta.url);
    const worker = new Worker(script, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<JobAnswer>): void =>
      this.#finish((task) =>
        "error" in data
          ? task.reject(new Error(data.error))
          : task.resolve(data.result)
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
    this.#finish((task) => task.reject(busy()));
  }
}

function busy(): Refusal {
  return new Refusal({ reason: "busy.solver" });
}
