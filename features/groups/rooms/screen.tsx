import {
  isIdle,
  NO_SHOTS,
  type PageState,
  type Status,
  type Update,
} from "@/browser/update.ts";
import { fullTitle } from "@/components/names.ts";
import { rememberRoom } from "@/features/groups/rooms/banner.tsx";
import { huntPath, type RoomAccess } from "@/features/groups/rooms/hunts.ts";
import { RoomFragment, RoomPage } from "@/features/groups/rooms/page.tsx";
import { refuseIfBarred } from "@/features/groups/rooms/seats.ts";
import {
  liveRoom,
  type Room,
  roomPath,
} from "@/features/groups/rooms/store.ts";
import {
  overallStandings,
  ownEntry,
  RESULT_VIEWS,
  type RoomView,
  viewRoom,
} from "@/features/groups/rooms/view.ts";
import { showLive } from "@/handlers/show_live.tsx";
import { formatName } from "@/messages/player_names.ts";
import type { Translator } from "@/messages/translator.ts";
import { codeAddress } from "@/server/codes.ts";
import { wantsUpdate } from "@/server/http/accept.ts";
import {
  releaseOf,
  type RequestState,
  type RouteContext,
  seeOther,
} from "@/server/http/context.ts";
import { type FormError, readFormError } from "@/server/http/form_error.ts";
import { adoptLabels } from "@/server/identity/language.ts";
import { namedSeat } from "@/server/identity/profile.ts";
import { orRefusal, Refusal } from "@/server/refusal.ts";
import { parseRules } from "@/server/store/game_text.ts";

// How often the host's screen polls for the players' scores.
const HOST_REFRESH_SECONDS = 1;
const PLAYER_REFRESH_SECONDS = 3;
// A screen that is left on in an idle room polls less often.
const SLOW_AFTER_MS = 60 * 60_000;
const IDLE_REFRESH_SECONDS = 15;

/** A room, with everything else needed to draw it. */
export interface RoomScreen {
  view: RoomView;
  /** The view of the results that is asked for. */
  shown: typeof RESULT_VIEWS[number];
  /** Keeps the chosen view across refreshes. */
  query: string;
  origin: string;
  formError?: FormError;
  /** Whether to show the join form, and the name to prefill it with. */
  isJoining: boolean;
  name?: string;
  /** Why this visitor cannot join just now, if they cannot. */
  obstacle?: string;
  /** Whether a visitor without script has stopped the page from reloading. */
  isPaused: boolean;
  /** Whether it has stopped by itself, as nothing has happened for a while. */
  isResting: boolean;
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
  const isMoving = !isJoining &&
    (view.phase !== "results" || view.isHost && !view.isFinished);
  const interval = now - view.changed > SLOW_AFTER_MS
    ? IDLE_REFRESH_SECONDS
    : view.isHost && view.phase !== "results"
    ? HOST_REFRESH_SECONDS
    : PLAYER_REFRESH_SECONDS;
  return {
    release,
    url: roomPath(view, isJoining && view.isHost ? "?join" : screen.query),
    status: formError
      ? { detail: formError.problem, tone: "refused" }
      : roomStatus(t, screen),
    // The lobby already shows the code in the middle of the page.
    tally: view.isHost && view.phase !== "lobby" && !view.isLocked &&
        !view.isFinished
      ? { value: view.code, unit: codeAddress(origin) }
      : undefined,
    ...NO_SHOTS,
    ...view.isHost && soundsOf(view),
    refreshInSeconds: isMoving ? interval : undefined,
    isNeverIdle: view.isHost && !view.isFinished || undefined,
    // A removed player's page follows the room, in case they are let back in.
    live: isJoining && !view.isRemoved ? undefined : liveRoom(view),
  };
}

/** The big screen sounds a sinking whenever somebody finishes, and a tune when the round ends. */
function soundsOf({ players, phase }: RoomView): typeof NO_SHOTS {
  const finished = players.filter(({ end }) => end === "sunk").length;
  return {
    fired: [finished, 0],
    results: [["sunk"], []],
    isOver: phase === "results",
  };
}

/** A sentence such as "3 of 9 have finished." */
export function finishedText(t: Translator, { players }: RoomView): string {
  return t("room.finished", {
    count: players.filter(({ end }) => end).length,
    total: players.length,
  });
}

function roomStatus(
  t: Translator,
  { view, isJoining, obstacle, shown }: RoomScreen,
): Status {
  const { phase, players, isLocked, isHost } = view;
  if (isJoining) {
    return {
      headline: t("room.title", view),
      detail: obstacle ?? t("room.about"),
    };
  }
  if (phase === "playing") {
    return {
      headline: t("room.round", view),
      detail: t.sentences(finishedText(t, view), t("room.fewest")),
    };
  }
  if (phase === "results") return resultStatus(t, view, shown);
  const count = t("room.joined", { count: players.length });
  return isHost
    ? {
      headline: t(isLocked ? "room.locked" : "room.invite"),
      detail: players.length > 0 ? count : t("room.empty"),
    }
    : { headline: t("room.in"), detail: t("room.wait") };
}

/** A screen names at most one winner, the same on a phone as on the big screen. A phone adds its player's place. */
function resultStatus(
  t: Translator,
  view: RoomView,
  shown: RoomScreen["shown"],
): Status {
  const { round, isFinished } = view;
  if (ownEntry(view)?.isNew && !isFinished && !view.isHost) {
    return { headline: t("room.in"), detail: t("room.wait") };
  }
  if (shown === "fleet") {
    return {
      headline: t(view.labels ? "room.view.fleet" : "finale.map"),
      detail: t("room.turned"),
    };
  }
  const ranked = shown === "round"
    ? view.players.filter(({ rank }) => rank)
    : overallStandings(view).filter(({ points }) => points > 0);
  const own = ranked.find(({ isOwn }) => isOwn);
  const detail = own
    ? t("room.place", { place: own.rank!, total: ranked.length })
    : t("room.players", {
      count: (shown === "round" ? ranked : view.players).length,
    });
  if (shown === "overall" && !isFinished) {
    return { headline: t("room.view.overall"), detail };
  }
  const [winner, ...tied] = ranked.filter(({ rank }) => rank === 1);
  if (!winner) {
    return {
      headline: t("room.round", view),
      detail: t("room.over", { round }),
    };
  }
  const name = formatName(t, winner.displayName);
  const headline = shown === "round"
    ? tied.length > 0
      ? t("room.tie", { round })
      : t("room.wins", { name, round })
    : tied.length > 0
    ? t("room.tieOverall")
    : t("room.winner", { name });
  return { headline, detail, tone: "won" };
}

/**
 * A room as a page, or as an update for its islands. A player who is racing is
 * sent to their board.
 */
export async function showRoom(
  ctx: RouteContext,
  access: RoomAccess,
): Promise<Response> {
  const { url, state } = ctx;
  adoptLabels(state, {
    labels: access.room.labels,
    rules: parseRules(access.room.rules),
  });
  const { t } = state;
  const hunt = !access.isHost && huntPath(access);
  state.title = t("room.title", access.room);
  if (access.isHost || access.member) rememberRoom(state, access.room);
  if (hunt) return sendToHunt(ctx, access.room, hunt);
  const view = await viewRoom(state, access, true);
  const formError = readFormError(ctx);
  const isJoining = !ownEntry(view) &&
    (!view.isHost || url.searchParams.has("join") || !!formError?.typed);
  // A view is kept in the address only until the host moves the room on.
  const isCurrent = view.phase === "results" &&
    (url.searchParams.get("at") ?? roundOrEnd(view)) === roundOrEnd(view);
  const asked = RESULT_VIEWS.find((it) =>
    isCurrent && it === url.searchParams.get("view")
  );
  const isResting = !view.isHost && isIdle(view.changed, state.services.now());
  const screen: RoomScreen = {
    shown: asked ?? (view.isFinished ? "overall" : "round"),
    query: asked ? `?view=${asked}&at=${roundOrEnd(view)}` : "",
    view,
    formError,
    isJoining,
    obstacle: isJoining ? await obstacleTo(state, access) : undefined,
    origin: state.origin,
    name: isJoining ? (await namedSeat(state)).name : undefined,
    isPaused: isResting || url.searchParams.get("refresh") === "off",
    isResting,
  };
  const pageState = roomPageState(
    t,
    screen,
    releaseOf(state),
    state.services.now(),
  );
  state.description = t("room.about");
  state.fillsScreen = !isJoining;
  const fragment = <RoomFragment screen={screen} />;
  return showLive(ctx, {
    pageState,
    fragment,
    page: <RoomPage screen={screen} pageState={pageState}>{fragment}</RoomPage>,
  });
}

async function obstacleTo(
  { t, services, player }: RequestState,
  { room, member, isHost }: RoomAccess,
): Promise<string | undefined> {
  if (member?.isRemoved) return t("refused.seat_taken.removed");
  if (room.isFinished) return t("refused.game_over.room");
  if (room.isLocked && !isHost) return t("refused.seat_taken.locked");
  const refusal = await orRefusal(
    refuseIfBarred(services.store, room, player),
    ["seat_taken", "already_played"],
  );
  return refusal instanceof Refusal ? refusal.translate(t) : undefined;
}

function roundOrEnd({ round, isFinished }: RoomView): string {
  return isFinished ? "end" : String(round);
}

/**
 * Tells a page to go to the player's hunt. Every phone asks at once when a
 * round starts, so this avoids reading the members or drawing the room.
 */
function sendToHunt(
  { req, state, state: { t } }: RouteContext,
  room: Room,
  next: string,
): Response {
  if (!wantsUpdate(req)) return seeOther(next);
  const update: Update = {
    ...NO_SHOTS,
    release: releaseOf(state),
    url: roomPath(room),
    title: fullTitle(t, state.title),
    status: { headline: t("room.go", room), detail: t("room.fewest") },
    live: liveRoom(room),
    next,
    parts: [],
    checksums: "",
  };
  return Response.json(update);
}
