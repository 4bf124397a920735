import type { JSX } from "preact";
import { Link } from "@/components/ui/mod.ts";
import { ROOM_CODES, roomPath } from "@/features/rooms/queries.ts";
import { findRoom, type Room } from "@/features/rooms/store.ts";
import { readCode } from "@/server/codes.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";
import { ifReadable } from "@/server/store/format.ts";

// The cookie holds the room's code, so that players who are in no room cost no
// read.
const COOKIE = "battleship-room";
// The pages on which somebody would look for their room.
const PATHS = ["/", "/games", "/record", "/teachers"];
const IN_USE_MS = 60 * 60_000;

/** Remembers that this browser is in a room. */
export function rememberRoom(
  { cookies, newCookies }: RequestState,
  { code }: Room,
): void {
  if (cookies[COOKIE] !== code) newCookies[COOKIE] = code;
}

/** A link back to that room, until its host has done nothing for an hour. */
export async function roomBanner(
  { url, state }: RouteContext,
): Promise<JSX.Element | undefined> {
  const { t, services } = state;
  const code = readCode(state.cookies[COOKIE] ?? "");
  if (!code || !PATHS.includes(url.pathname)) return undefined;
  const room = await ROOM_CODES.isMember(state, code) &&
    await ifReadable(findRoom(services.store, code));
  if (!room || services.now() - room.changed >= IN_USE_MS) {
    state.newCookies[COOKIE] = "";
    return undefined;
  }
  return (
    <Link
      id="way-back"
      href={roomPath(room)}
      class="button mx-auto mb-1 flex min-h-9 max-w-xl border-accent py-0"
    >
      {t("room.back")} · {code}
    </Link>
  );
}
