import { LRUCache } from "lru-cache";
import { CpuQuota, type Requester } from "@/server/workers/cpu_quota.ts";
import type { Job, QueueName } from "@/server/workers/job.ts";
import { WorkerQueue } from "@/server/workers/worker_queue.ts";

type Answers = LRUCache<
  string,
  { result: Promise<unknown>; requesters: Requester[] }
>;

/** Runs jobs off the main thread. */
export class Workers {
  readonly #queues: Record<QueueName, WorkerQueue>;
  readonly #kept = new Map<object, Answers>();

  /**
   * Each queue has its own quota, so a slow review never delays a player's
   * shots.
   */
  constructor(hasLimits: boolean) {
    this.#queues = {
      replies: new WorkerQueue(new CpuQuota(hasLimits), {
        capacity: 256,
        deadlineMs: 5000,
      }),
      hints: new WorkerQueue(new CpuQuota(hasLimits), {
        capacity: 64,
        deadlineMs: 5000,
      }),
      slow: new WorkerQueue(new CpuQuota(hasLimits), {
        capacity: 64,
        deadlineMs: 20_000,
      }),
    };
  }

  /** The result of a job, or the refusal `busy`. */
  run<Args extends unknown[], Result>(
    requester: Requester,
    job: Job<Args, Result>,
    ...args: Args
  ): Promise<Result> {
    const answers = this.#answersTo(job);
    const question = answers ? JSON.stringify(args) : "";
    const known = answers?.get(question);
    if (known) {
      // The list is emptied once the job is done, and need not grow after that.
      if (known.requesters.length > 0) known.requesters.push(requester);
      return known.result as Promise<Result>;
    }
    const requesters = [requester];
    const result = this.#queues[job.queue].run(requesters, {
      module: job.module,
      name: job.work.name,
      args,
    });
    answers?.set(question, { result, requesters });
    result.then(() => requesters.length = 0, () => answers?.delete(question));
    return result as Promise<Result>;
  }

  #answersTo(job: { kept?: number }): Answers | undefined {
    if (job.kept && !this.#kept.has(job)) {
      this.#kept.set(job, new LRUCache({ max: job.kept }));
    }
    return this.#kept.get(job);
  }
}
