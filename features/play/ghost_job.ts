import { dodge } from "@/engine/solver/ghost.ts";
import { defineJob } from "@/server/workers/job.ts";

/** Moves the ghost's fleet away from a shot, in a worker. */
export const dodgeJob = defineJob({
  module: import.meta.url,
  queue: "replies",
  work: dodge,
});
