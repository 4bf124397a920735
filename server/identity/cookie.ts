import { parseCookie, stringifySetCookie } from "cookie";
import { OWNER_COOKIE, TIME_ZONE_COOKIE } from "@/browser/update.ts";
import { DAY, PLAYER_DAYS, realZone } from "@/server/days.ts";
import { wantsPage } from "@/server/http/accept.ts";
import { clientAddress, siteOrigin } from "@/server/http/client.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";
import { wouldCarryCookie } from "@/server/http/cross_site.ts";
import {
  chooseLanguage,
  languageAt,
  translatorFor,
} from "@/server/identity/language.ts";
import { sessionId } from "@/server/identity/sessions.ts";
import { randomText } from "@/server/ids.ts";
import { playerKeys, tables } from "@/server/store/tables.ts";

const COOKIE = "battleship";
// Browsers let neither plain HTTP nor a sibling domain set a cookie so named.
const HTTPS_COOKIE = `__Host-${COOKIE}`;

/** Middleware: reads the session cookie, and gives a newcomer a cookie. */
export async function session(ctx: RouteContext): Promise<Response> {
  const { req, state } = ctx;
  const { settings } = state.services;
  state.origin = siteOrigin(settings, req, ctx.url, ctx.info.remoteAddr);
  const cookies = parseCookie(req.headers.get("cookie") ?? "");
  state.cookies = cookies;
  state.newCookies = {};
  const language = languageAt(ctx.url);
  // Setting any cookie also sets the session's, so the check below applies too.
  if (language && wouldCarryCookie(req, state.origin)) {
    chooseLanguage(state, language);
  }
  state.t = translatorFor(req, { ...cookies, ...state.newCookies });
  const sent = cookies[cookieName(state)] ??
    await adopted(state, cookies[COOKIE]);
  state.isNew = !/^[\w-]{43}$/.test(sent);
  state.secret = state.isNew ? newSecret() : sent;
  // A browser withholds its cookie from cross-site requests. Setting a new one
  // in that case would replace the player's real cookie.
  if (state.isNew && wouldCarryCookie(req, state.origin)) renewSession(state);
  state.session = sessionId(state.secret);
  state.player = state.session;
  state.address = clientAddress(settings, req, ctx.info.remoteAddr);
  state.timeZone = realZone(cookies[TIME_ZONE_COOKIE]);
  state.hasDisconnected = () => req.signal.aborted;
  // Every request gets a key, so a commit that the KV client resends after a
  // lost reply is recognised as a repeat.
  state.idempotencyKey = crypto.randomUUID();
  state.form = {};
  return withCookie(ctx, await ctx.next());
}

/** Adds the cookies that are due to a response. */
export function withCookie(
  { req, state }: RouteContext,
  response: Response,
): Response {
  if (Object.keys(state.newCookies).length === 0) return response;
  // The session's comes first, for programs that keep only one cookie. What a page
  // fetches in the background leaves it out, because a late answer would bring back
  // a cookie that an erasure has replaced.
  const isBackground = req.method === "GET" && !wantsPage(req);
  const owner = state.cookies[OWNER_COOKIE];
  const cookies = {
    ...!isBackground &&
      {
        [cookieName(state)]: state.secret,
        ...owner && { [OWNER_COOKIE]: owner },
      },
    ...state.newCookies,
  };
  for (const [name, value] of Object.entries(cookies)) {
    const cookie = stringifySetCookie({
      name,
      value,
      path: "/",
      maxAge: value ? PLAYER_DAYS * DAY / 1000 : 0,
      httpOnly: name !== OWNER_COOKIE,
      sameSite: "lax",
      secure: state.origin.startsWith("https:"),
    });
    response.headers.append("set-cookie", cookie);
  }
  // On Fresh, an error page passes through here a second time.
  state.newCookies = {};
  return response;
}

/** Restarts the session cookie's lifetime. */
export function renewSession(state: RequestState): void {
  state.newCookies[cookieName(state)] = state.secret;
}

export function replaceSession(state: RequestState, secret: string): void {
  state.secret = secret;
  renewSession(state);
}

/**
 * A cookie from before the site had https carries on if anything is stored for
 * it. Somebody who can write to plain HTTP could still plant one that they have
 * played with; that works only in a browser which has no cookie of the https
 * name yet.
 */
async function adopted(
  { services: { store } }: RequestState,
  plain = "",
): Promise<string> {
  if (!plain) return "";
  const id = sessionId(plain);
  const isInUse = await store.get(tables.session(id)) !== null ||
    (await store.list(playerKeys(id), 1)).length > 0;
  return isInUse ? plain : "";
}

function cookieName({ origin }: RequestState): string {
  return origin.startsWith("https:") ? HTTPS_COOKIE : COOKIE;
}

/** A random value for a new session cookie. */
export function newSecret(): string {
  return randomText(32, "base64url");
}
