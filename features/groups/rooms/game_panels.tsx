import type { JSX } from "preact";
import { MUTED_COOKIE } from "@/browser/update.ts";
import { isUntouched, type Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Link } from "@/components/ui/mod.ts";
import { isRunning } from "@/features/groups/rooms/hunts.ts";
import {
  displayNameOf,
  findMember,
  findRoom,
  huntOf,
  liveRoom,
  type Room,
  roomPath,
  scoreIn,
} from "@/features/groups/rooms/store.ts";
import RoomCall from "@/islands/room_call.tsx";
import { formatName } from "@/messages/player_names.ts";
import { readCode } from "@/server/codes.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";
import { ifReadable } from "@/server/store/format.ts";

/**
 * Makes a hunt's page follow its room, and lead back there when the round is
 * over for its player.
 */
export async function roomPanels(
  { state: { t, services, player } }: RouteContext,
  { view }: Screen,
): Promise<Panels | undefined> {
  const hunt = huntOf(view.terms);
  if (!hunt) return undefined;
  const [room, member] = await Promise.all([
    findRoom(services.store, hunt.code),
    findMember(services.store, hunt.code, player),
  ]);
  if (!room) return undefined;
  const displayName = member && !member.isRemoved &&
    displayNameOf(room, member);
  const isRacing = isRunning(room, hunt.round) && !!displayName;
  const path = roomPath(room);
  const isOver = view.phase.is === "over";
  return {
    status: isRacing && displayName && isUntouched(view)
      ? {
        headline: t("room.go", room),
        detail: t.sentences(
          t("room.go.as", { name: formatName(t, displayName) }),
          t(t.axes ? "opening.solo.pair" : "opening.solo.how"),
        ),
      }
      : undefined,
    tools: (room.host === player || !isRacing) && (
      <Link href={path} class="button grow">
        {t(isRacing ? "room.race" : "room.back")}
      </Link>
    ),
    // "Play again?" would lead out of the room.
    question: isOver && (
      <Link href={path} class="button primary w-full">
        {t(isRacing ? "room.race" : "room.back")}
      </Link>
    ),
    // Keep following the room from the latest round's hunt, to hear of the
    // next.
    pageState: {
      live: displayName && hunt.round === room.round
        ? liveRoom(room)
        : undefined,
      next: isRacing ? undefined : path,
    },
  };
}

// The cookie holds the room's code, so that players who are in no room cost no
// read.
const COOKIE = "battleship-room";
// The pages on which a host would look for their room.
const HOST_PATHS = ["/", "/games", "/record", "/teachers", "/odds"];
const IN_USE_MS = 60 * 60_000;

export function rememberRoom(
  { cookies, newCookies }: RequestState,
  { code }: Room,
): void {
  if (cookies[COOKIE] !== code) newCookies[COOKIE] = code;
}

/** The code of the room that this browser was last in. */
export function rememberedRoom({ cookies }: RequestState): string | undefined {
  return readCode(cookies[COOKIE] ?? "");
}

/**
 * A link back to that room, until its host has done nothing for an hour. A
 * player has it on every other page, and it calls them when a round starts.
 */
export async function roomBanner(
  { url, params, state }: RouteContext,
): Promise<JSX.Element | undefined> {
  const { t, services: { store, now }, player, cookies } = state;
  const code = rememberedRoom(state);
  if (!code || params.code) return undefined;
  const [room, member] = await Promise.all([
    ifReadable(findRoom(store, code)),
    ifReadable(findMember(store, code, player)),
  ]);
  const isPlayer = member && !member.isRemoved;
  const isHost = room?.host === player;
  if (!room || !isPlayer && !isHost || now() - room.changed >= IN_USE_MS) {
    // A host keeps the cookie, which the lessons' buttons need after a long pause.
    if (!isHost) state.newCookies[COOKIE] = "";
    return undefined;
  }
  const latest = isPlayer && scoreIn(member, room.round);
  const isOnItsOwnHunt = latest && url.pathname === `/games/${latest.game}`;
  if (
    isOnItsOwnHunt ||
    (!isPlayer || room.isFinished) && !HOST_PATHS.includes(url.pathname)
  ) return undefined;
  const hasRoundToPlay = isPlayer && room.phase === "playing" &&
    !(latest && latest.end);
  return (
    <RoomCall
      path={roomPath(room)}
      version={isPlayer && !room.isFinished ? String(room.edition) : undefined}
      doneRound={hasRoundToPlay ? room.round - 1 : room.round}
      isCalled={!!hasRoundToPlay}
      words={{ back: `${t("room.back")} · ${code}`, called: t("room.called") }}
      isSoundOff={!!cookies[MUTED_COOKIE]}
    />
  );
}
