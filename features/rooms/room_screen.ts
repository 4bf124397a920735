import { NO_SHOTS, type PageState, type Status } from "../../browser/update.ts";
import { personaName } from "../../messages/aliases.ts";
import type { Words } from "../../messages/words.ts";
import { codeAddress } from "../../server/codes.ts";
import type { Notice } from "../../server/http/notice.ts";
import { liveRoom, roomPath } from "./finding.ts";
import { ownEntry, type RoomView } from "./view.ts";

// A shot is on the big screen within this, and the time of one request.
const HOST_LOOK_SECONDS = 1;
const PLAYER_LOOK_SECONDS = 3;
// A screen that has been left on must not read the store for ever at that pace.
const IDLE_AFTER_MS = 60 * 60_000;
const IDLE_LOOK_SECONDS = 15;

/** A room, and what else it takes to draw it. */
export interface RoomScreen {
  view: RoomView;
  origin: string;
  notice?: Notice;
  /** Whether it asks for a name, and the one that it suggests. */
  isJoining: boolean;
  name?: string;
  /** Whether a visitor without script has stopped the page from reloading. */
  isPaused: boolean;
}

/** What the islands are told of it. The stream brings the host's doings at once; the players' are looked for. */
export function roomPageState(
  t: Words,
  screen: RoomScreen,
  release: string,
  now: number,
): PageState {
  const { view, origin, notice, isJoining } = screen;
  const isMoving = !isJoining && view.phase !== "results";
  const pace = now - view.changed > IDLE_AFTER_MS
    ? IDLE_LOOK_SECONDS
    : view.isHost
    ? HOST_LOOK_SECONDS
    : PLAYER_LOOK_SECONDS;
  return {
    release,
    url: roomPath(view, isJoining && view.isHost ? "?join" : ""),
    status: notice
      ? { detail: notice.problem, tone: "refused" }
      : roomStatus(t, screen),
    // The lobby has the code in the middle.
    tally: view.isHost && view.phase !== "lobby" && !view.isLocked
      ? { value: view.code, unit: codeAddress(origin) }
      : undefined,
    ...NO_SHOTS,
    lookInSeconds: isMoving ? pace : undefined,
    live: isJoining ? undefined : liveRoom(view),
  };
}

/** "3 of 9 have finished." */
export function finishedText(t: Words, { players }: RoomView): string {
  return t("room.finished", {
    count: players.filter(({ end }) => end).length,
    total: players.length,
  });
}

function roomStatus(t: Words, { view, isJoining }: RoomScreen): Status {
  const { phase, players, isLocked, isHost } = view;
  if (isJoining) {
    const why = isLocked && !isHost
      ? "refused.seat_taken.locked"
      : view.isRemoved
      ? "room.removed"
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
function finaleStatus(t: Words, view: RoomView): Status {
  const { round, players } = view;
  const ranked = players.filter(({ place }) => place);
  const winners = ranked.filter(({ place }) => place === 1);
  const outcome = winners.length === 1
    ? t("room.wins", { name: personaName(t, winners[0].persona), round })
    : t(winners.length === 0 ? "room.over" : "room.tie", { round });
  const own = ownEntry(view);
  if (!own?.place) {
    return winners.length === 1
      ? {
        headline: t("room.winner", {
          name: personaName(t, winners[0].persona),
        }),
        detail: t("room.round", view),
        tone: "won",
      }
      : { headline: t("room.round", view), detail: outcome, tone: "won" };
  }
  return {
    headline: own.place === 1
      ? t("room.first")
      : t("room.place", { place: own.place, total: ranked.length }),
    detail: t.sentences(outcome, t("room.points", { count: own.points })),
    tone: "won",
  };
}
