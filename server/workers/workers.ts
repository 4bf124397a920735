import { RecentMap } from "../recent.ts";
import type { Job, QueueName } from "./job.ts";
import { type Asker, Shares } from "./shares.ts";
import { WorkerQueue } from "./worker_queue.ts";

type Answers = Map<string, { result: Promise<unknown>; askers: Asker[] }>;

/** Runs jobs off the main thread. */
export class Workers {
  readonly #queues: Record<QueueName, WorkerQueue>;
  readonly #kept = new Map<object, Answers>();

  /**
   * Each queue keeps its own account, so that a slow review never holds up its
   * asker's shots.
   */
  constructor(hasLimits: boolean) {
    this.#queues = {
      replies: new WorkerQueue(new Shares(hasLimits), {
        capacity: 256,
        deadlineMs: 5000,
      }),
      hints: new WorkerQueue(new Shares(hasLimits), {
        capacity: 64,
        deadlineMs: 5000,
      }),
      slow: new WorkerQueue(new Shares(hasLimits), {
        capacity: 64,
        deadlineMs: 20_000,
      }),
    };
  }

  /** The result of a job, or the refusal `busy`. */
  run<Args extends unknown[], Result>(
    asker: Asker,
    job: Job<Args, Result>,
    ...args: Args
  ): Promise<Result> {
    const answers = this.#answersTo(job);
    const question = answers ? JSON.stringify(args) : "";
    const known = answers?.get(question);
    if (known) {
      // Once it is answered there are no askers, and none need be kept.
      if (known.askers.length > 0) known.askers.push(asker);
      return known.result as Promise<Result>;
    }
    const askers = [asker];
    const result = this.#queues[job.queue].run(askers, {
      module: job.module,
      name: job.work.name,
      args,
    });
    answers?.set(question, { result, askers });
    result.then(() => askers.length = 0, () => answers?.delete(question));
    return result as Promise<Result>;
  }

  #answersTo(job: { kept?: number }): Answers | undefined {
    if (job.kept && !this.#kept.has(job)) {
      this.#kept.set(job, new RecentMap(job.kept));
    }
    return this.#kept.get(job);
  }
}
