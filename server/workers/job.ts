/** Each queue has its own worker, so a reply never waits behind slower work. */
export type QueueName = "replies" | "hints" | "slow";

/**
 * Work that is done off the main thread. Its arguments and result are copied.
 */
export interface Job<Args extends unknown[], Result> {
  /** The address of the module that exports this job, for a worker to load. */
  module: string;
  queue: QueueName;
  /**
   * It must be a named function, because the worker finds the job by that name.
   */
  work(...args: Args): Result | Promise<Result>;
  /** How many results to cache, by their arguments. */
  kept?: number;
}

export function defineJob<Args extends unknown[], Result>(
  job: Job<Args, Result>,
): Job<Args, Result> {
  return job;
}

export interface JobMessage {
  module: string;
  name: string;
  args: unknown[];
}

/** What a worker answers, in the order in which it was asked. */
export type JobAnswer = { result: unknown } | { error: string };
