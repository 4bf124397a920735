import { parOn } from "@/engine/coach/par.ts";
import { defineJob } from "@/server/workers/job.ts";

/** Expert's mean on a fleet. */
export const parJob = defineJob({
  module: import.meta.url,
  queue: "slow",
  work: parOn,
});
