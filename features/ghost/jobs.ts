import { dodge } from "@/engine/solver/ghost.ts";
import { defineJob } from "@/server/workers/job.ts";

/** Where the ghost is when a shot lands on a cell. */
export const dodgeJob = defineJob({
  module: import.meta.url,
  queue: "replies",
  work: dodge,
});
