import { logError } from "@/server/log.ts";
import { inBackground } from "@/server/refusal.ts";
import type { Services } from "@/server/services.ts";

/**
 * Runs the features' scheduled work now and then every five minutes. Deno Deploy
 * requires this to be called before the app starts serving.
 */
export function startSchedule(services: Services): void {
  Deno.cron(
    "scheduled work",
    "*/5 * * * *",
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
