// Some pages go out of date while they are left open: the day changes, or a
// friend moves. They check when they are seen again. A page that depends on the
// date also checks at once, if the server did not know the player's time zone.

import { dayNumber } from "@/server/days.ts";
import { remindersFor, waitingIds } from "@/server/games/waiting.ts";
import { wantsPage } from "@/server/http/accept.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";
import { addToFrame } from "@/server/http/frame.ts";
import { derivedId } from "@/server/ids.ts";
import { localTime } from "@/server/services.ts";

/**
 * A short text that changes with the player's date, and with what is waiting
 * for them.
 */
export async function freshnessOf(state: RequestState): Promise<string> {
  const [{ mayBeStale: waiting }, reminders] = await Promise.all([
    waitingIds(state),
    remindersFor(state),
  ]);
  return derivedId(
    String(dayNumber(localTime(state))),
    ...waiting,
    ...reminders.map(({ href }) => href),
  );
}

/** Makes this page load `url` when it finds that it is out of date. */
export function keepFresh(
  { req, url: own, state }: RouteContext,
  { url = own.pathname + own.search, isDated = true, isWatched = true } = {},
): void {
  if (!wantsPage(req)) return;
  addToFrame(
    state,
    freshnessOf(state).then((version) =>
      state.freshness = { url, isDated, isWatched, version }
    ),
  );
}
