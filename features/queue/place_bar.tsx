import type { JSX } from "preact";
import { MUTED_COOKIE } from "../../browser/update.ts";
import { Note } from "../../components/ui/text.tsx";
import QueueCall from "../../islands/queue_call.tsx";
import type { RequestState } from "../../server/http/context.ts";

/**
 * The place that the player keeps in the queue, above any page but that game's.
 */
export function PlaceBar(
  { state: { t, place, cookies } }: { state: RequestState },
): JSX.Element | null {
  if (!place) return null;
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
        <QueueCall
          place={place}
          words={words}
          isSoundOff={!!cookies[MUTED_COOKIE]}
        />
      </div>
      {!place.isMet && (
        <noscript>
          <Note>{t("queue.noScript")}</Note>
        </noscript>
      )}
    </>
  );
}
