import type { JSX } from "preact";
import { MUTED_COOKIE } from "@/browser/update.ts";
import {
  findMember,
  findRoom,
  type Room,
  roomPath,
  scoreIn,
} from "@/features/groups/rooms/store.ts";
import RoomCall from "@/islands/room_call.tsx";
import { readCode } from "@/server/codes.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";
import { ifReadable } from "@/server/store/format.ts";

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
  const isOnItsOwnHunt = latest &&
    ["", "/resign"].some((it) => url.pathname === `/games/${latest.game}${it}`);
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
      words={{
        back: `${t("room.back")} · ${code}`,
        called: t("room.called"),
        finished: t("room.hasFinished"),
        paused: t("outbox.paused"),
      }}
      isSoundOff={!!cookies[MUTED_COOKIE]}
    />
  );
}
