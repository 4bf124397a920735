import { NO_SHOTS, type Update, UPDATE_HEADER } from "../../browser/update.ts";
import { fullTitle } from "../../components/names.ts";
import { showLive } from "../../handlers/show_live.tsx";
import {
  type Context,
  editionOf,
  seeOther,
} from "../../server/http/context.ts";
import { readNotice } from "../../server/http/notice.ts";
import { friendlySeat } from "../../server/identity/profile.ts";
import { type Entrance, liveRoom, roomPath } from "./finding.ts";
import { huntPath } from "./hunts.ts";
import { RoomFragment, RoomPage } from "./pages/room_page.tsx";
import { roomPageState, type RoomScreen } from "./room_screen.ts";
import type { Room } from "./storage.ts";
import { ownEntry, viewRoom } from "./view.ts";
import { noteRoom } from "./way_back.tsx";

/** A room as a page, or as an update for its islands. A player who is racing is sent to their board. */
export async function showRoom(
  ctx: Context,
  entrance: Entrance,
): Promise<Response> {
  const { url, state, state: { t } } = ctx;
  const hunt = !entrance.isHost && huntPath(entrance);
  state.title = t("room.title", entrance.room);
  if (entrance.isHost || entrance.member) noteRoom(state, entrance.room);
  if (hunt) return sendToHunt(ctx, entrance.room, hunt);
  const view = await viewRoom(state, entrance, true);
  const notice = readNotice(ctx);
  const isJoining = !ownEntry(view) &&
    (!view.isHost || url.searchParams.has("join") || !!notice?.typed);
  const screen: RoomScreen = {
    view,
    notice,
    isJoining,
    origin: state.origin,
    name: isJoining && !view.isRemoved
      ? (await friendlySeat(state)).name
      : undefined,
    isPaused: url.searchParams.get("refresh") === "off",
  };
  const pageState = roomPageState(
    t,
    screen,
    editionOf(state),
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

/** Every phone asks at the same moment, so nothing is read or drawn for the page that it is about to leave. */
function sendToHunt(
  { req, state, state: { t } }: Context,
  room: Room,
  next: string,
): Response {
  if (!req.headers.has(UPDATE_HEADER)) return seeOther(next);
  const update: Update = {
    ...NO_SHOTS,
    release: editionOf(state),
    url: roomPath(room),
    title: fullTitle(t, state.title),
    status: { headline: t("room.go", room), detail: t("room.go.how") },
    live: liveRoom(room),
    next,
    parts: [],
    marks: "",
  };
  return Response.json(update);
}
