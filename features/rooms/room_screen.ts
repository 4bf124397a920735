import { NO_SHOTS, type PageState, type Status } from "@/browser/update.ts";
import { liveRoom, roomPath } from "@/features/rooms/queries.ts";
import { ownEntry, type RoomView } from "@/features/rooms/view.ts";
import { formatName } from "@/messages/player_names.ts";
import type { Translator } from "@/messages/translator.ts";
import { codeAddress } from "@/server/codes.ts";
import type { FormError } from "@/server/http/form_error.ts";

// How often the host's screen polls for the players' scores.
const HOST_REFRESH_SECONDS = 1;
const PLAYER_REFRESH_SECONDS = 3;
// A screen that is left on in an idle room polls less often.
const IDLE_AFTER_MS = 60 * 60_000;
const IDLE_REFRESH_SECONDS = 15;

/** A room, with everything else needed to draw it. */
export interface RoomScreen {
  view: RoomView;
  origin: string;
  formError?: FormError;
  /** Whether to show the join form, and the name to prefill it with. */
  isJoining: boolean;
  name?: string;
  /** Whether a visitor without script has stopped the page from reloading. */
  isPaused: boolean;
}

/**
 * The islands' state for a room. The host's actions arrive by the event stream,
 * while the players' scores are polled.
 */
export function roomPageState(
  t: Translator,
  screen: RoomScreen,
  release: string,
  now: number,
): PageState {
  const { view, origin, formError, isJoining } = screen;
  const isMoving = !isJoining && view.phase !== "results";
  const interval = now - view.changed > IDLE_AFTER_MS
    ? IDLE_REFRESH_SECONDS
    : view.isHost
    ? HOST_REFRESH_SECONDS
    : PLAYER_REFRESH_SECONDS;
  return {
    release,
    url: roomPath(view, isJoining && view.isHost ? "?join" : ""),
    status: formError
      ? { detail: formError.problem, tone: "refused" }
      : roomStatus(t, screen),
    // The lobby already shows the code in the middle of the page.
    tally: view.isHost && view.phase !== "lobby" && !view.isLocked
      ? { value: view.code, unit: codeAddress(origin) }
      : undefined,
    ...NO_SHOTS,
    refreshInSeconds: isMoving ? interval : undefined,
    // A removed player's page follows the room, in case they are let back in.
    live: isJoining && !view.isRemoved ? undefined : liveRoom(view),
  };
}

/** A sentence such as "3 of 9 have finished." */
export function finishedText(t: Translator, { players }: RoomView): string {
  return t("room.finished", {
    count: players.filter(({ end }) => end).length,
    total: players.length,
  });
}

function roomStatus(t: Translator, { view, isJoining }: RoomScreen): Status {
  const { phase, players, isLocked, isHost } = view;
  if (isJoining) {
    const why = view.isRemoved
      ? "refused.seat_taken.removed"
      : isLocked && !isHost
      ? "refused.seat_taken.locked"
      : "room.about";
    return { headline: t("room.title", view), detail: t(why) };
  }
  if (phase === "playing") {
    return {
      headline: t("room.round", view),
      detail: t.sentences(finishedText(t, view), t("room.fewest")),
    };
  }
  if (phase === "results") return finaleStatus(t, view);
  const count = t("room.joined", { count: players.length });
  return isHost
    ? {
      headline: t(isLocked ? "room.locked" : "room.invite"),
      detail: players.length > 0 ? count : t("room.empty"),
    }
    : { headline: t("room.in"), detail: t("room.wait") };
}

/** The big screen names the winner, and a phone its own player's place. */
function finaleStatus(t: Translator, view: RoomView): Status {
  const { round, players } = view;
  const ranked = players.filter(({ rank }) => rank);
  const winners = ranked.filter(({ rank }) => rank === 1);
  const outcome = winners.length === 1
    ? t("room.wins", { name: formatName(t, winners[0].displayName), round })
    : t(winners.length === 0 ? "room.over" : "room.tie", { round });
  const own = ownEntry(view);
  if (!own?.rank) {
    return winners.length === 1
      ? {
        headline: t("room.winner", {
          name: formatName(t, winners[0].displayName),
        }),
        detail: t("room.round", view),
        tone: "won",
      }
      : { headline: t("room.round", view), detail: outcome, tone: "won" };
  }
  return {
    headline: own.rank === 1
      ? t("room.first")
      : t("room.place", { place: own.rank, total: ranked.length }),
    detail: t.sentences(outcome, t("room.points", { count: own.points })),
    tone: "won",
  };
}
