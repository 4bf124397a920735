// A host or a player who has wandered off is shown the way back to their room. A cookie names it, so that nobody else's pages pay a read for it.
import type { JSX } from "preact";
import { Link } from "../../components/ui/link.tsx";
import { readCode } from "../../server/codes.ts";
import { ifReadable } from "../../server/store/format.ts";
import { roomPath } from "./finding.ts";
import { findRoom, type Room, roomKeys } from "./storage.ts";
import {
  type Context,
  type RequestState,
  wantsPage,
} from "../../server/http/context.ts";

const COOKIE = "battleship-room";
// Where somebody would look for it.
const PATHS = ["/", "/games", "/record", "/teachers"];
const IN_USE_MS = 60 * 60_000;

declare module "../../server/http/context.ts" {
  interface RequestState {
    /** The code of the room that this browser has stepped out of. */
    room?: string;
  }
}

/** Notes that this browser is in a room. */
export function noteRoom(
  { cookies, newCookies }: RequestState,
  { code }: Room,
): void {
  if (cookies[COOKIE] !== code) newCookies[COOKIE] = code;
}

/** Middleware: finds that room, and forgets it once its host has done nothing for an hour. */
export async function findWayBack(ctx: Context): Promise<Response> {
  const { req, url, state, state: { services } } = ctx;
  const code = readCode(state.cookies[COOKIE] ?? "");
  if (code && wantsPage(req) && PATHS.includes(url.pathname)) {
    const entered = await services.store.get(
      roomKeys.entered(state.player, code),
    );
    const room = entered
      ? await ifReadable(findRoom(services, services.store, code))
      : undefined;
    if (room && services.now() - room.changed < IN_USE_MS) state.room = code;
    else state.newCookies[COOKIE] = "";
  }
  return ctx.next();
}

/** The link to it, above the page. */
export function WayBack(
  { state: { t, room } }: { state: RequestState },
): JSX.Element | null {
  if (!room) return null;
  return (
    <Link
      id="way-back"
      href={roomPath({ code: room })}
      class="button mx-auto mb-1 flex min-h-9 max-w-xl border-accent py-0"
    >
      {t("room.back")} · {room}
    </Link>
  );
}
