import { parOn } from "@/engine/coach/par.ts";
import { defineJob } from "@/server/workers/job.ts";

/** Works out par for a fleet, in a worker. */
export const parJob = defineJob({
  module: import.meta.url,
  queue: "slow",
  work: parOn,
});
