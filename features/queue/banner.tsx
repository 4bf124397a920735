import type { JSX } from "preact";
import { MUTED_COOKIE } from "@/browser/update.ts";
import { Note } from "@/components/ui/mod.ts";
import {
  QUEUE_COOKIE,
  renewQueueEntry,
} from "@/features/queue/queue_cookie.ts";
import QueueBanner from "@/islands/queue_banner.tsx";
import type { RouteContext } from "@/server/http/context.ts";

/**
 * Keeps a waiting player in the queue while they are on other pages, and says
 * so above each.
 */
export async function queueBanner(
  { params, state, state: { t, cookies } }: RouteContext,
): Promise<JSX.Element | undefined> {
  const entry = params.id !== cookies[QUEUE_COOKIE] &&
    await renewQueueEntry(state);
  if (!entry) return undefined;
  const words = {
    waiting: t("queue.kept"),
    stop: t("queue.stop"),
    met: t("queue.met"),
    go: t("queue.go"),
    over: t("queue.over"),
  };
  return (
    <>
      <div class="sticky top-0 z-40">
        <QueueBanner
          entry={entry}
          words={words}
          isSoundOff={!!cookies[MUTED_COOKIE]}
        />
      </div>
      {!entry.isMet && (
        <noscript>
          <Note>{t("queue.noScript")}</Note>
        </noscript>
      )}
    </>
  );
}
