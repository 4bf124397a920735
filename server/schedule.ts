import { logError } from "@/server/log.ts";
import { inBackground } from "@/server/refusal.ts";
import type { Services } from "@/server/services.ts";

const WHILE_AWAKE_MS = 5 * 60_000;

/**
 * Runs the features' scheduled work now, and every five minutes while the process
 * lives. Deno Deploy stops an idle instance whatever its timers, and starts one for
 * a cron job, so that job comes only once an hour. It must be registered before the
 * app starts serving.
 */
export function startSchedule(services: Services): void {
  Deno.unrefTimer(
    setInterval(() => inBackground(runScheduledWork(services)), WHILE_AWAKE_MS),
  );
  Deno.cron(
    "scheduled work",
    "0 * * * *",
    () =>
      runScheduledWork(services).catch((error) => {
        logError("scheduled work", error);
        // Deno Deploy shows a job as failed only if it throws.
        throw error;
      }),
  );
  inBackground(runScheduledWork(services));
}

export async function runScheduledWork(services: Services): Promise<void> {
  await Promise.all(services.features.map((it) => it.scheduled?.(services)));
}
