import { NO_SHOTS, type Update } from "@/browser/update.ts";
import { fullTitle } from "@/components/names.ts";
import { rememberRoom } from "@/features/rooms/banner.tsx";
import { huntPath } from "@/features/rooms/hunts.ts";
import { RoomFragment, RoomPage } from "@/features/rooms/pages/room_page.tsx";
import {
  liveRoom,
  type RoomAccess,
  roomPath,
} from "@/features/rooms/queries.ts";
import {
  RESULT_VIEWS,
  roomPageState,
  type RoomScreen,
} from "@/features/rooms/room_screen.ts";
import type { Room } from "@/features/rooms/store.ts";
import { ownEntry, type RoomView, viewRoom } from "@/features/rooms/view.ts";
import { showLive } from "@/handlers/show_live.tsx";
import { wantsUpdate } from "@/server/http/accept.ts";
import {
  releaseOf,
  type RouteContext,
  seeOther,
} from "@/server/http/context.ts";
import { readFormError } from "@/server/http/form_error.ts";
import { adoptLabels } from "@/server/identity/language.ts";
import { namedSeat } from "@/server/identity/profile.ts";
import { parseRules } from "@/server/store/game_text.ts";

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
  const screen: RoomScreen = {
    shown: asked ?? (view.isFinished ? "overall" : "round"),
    query: asked ? `?view=${asked}&at=${roundOrEnd(view)}` : "",
    view,
    formError,
    isJoining,
    origin: state.origin,
    name: isJoining ? (await namedSeat(state)).name : undefined,
    isPaused: url.searchParams.get("refresh") === "off",
  };
  const pageState = roomPageState(
    t,
    screen,
    releaseOf(state),
    state.services.now(),
  );
  state.description = t("room.about");
  state.frame = isJoining ? undefined : "board";
  const fragment = <RoomFragment screen={screen} />;
  return showLive(ctx, {
    pageState,
    fragment,
    page: <RoomPage screen={screen} pageState={pageState}>{fragment}</RoomPage>,
  });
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
