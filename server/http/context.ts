import type { ComponentType, VNode } from "preact";
import type { Freshness } from "@/browser/update.ts";
import type { Translator } from "@/messages/translator.ts";
import type { Fields } from "@/server/http/fields.ts";
import { withFrame } from "@/server/http/frame.ts";
import { followOwner } from "@/server/identity/owner.ts";
import { asCurrentPlayer } from "@/server/player/identify.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import type { Assumption } from "@/server/store/request_reads.ts";

/** What the middleware and handlers of one request share. */
export interface RequestState extends RequestContext {
  /** The session cookie's value. */
  secret: string;
  session: string;
  /** The site's address as the browser sees it. */
  origin: string;
  form: Fields;
  /** Whether one of this site's pages sent the form, and not a program. */
  isFromPage?: boolean;
  /** The messages in the player's language. */
  t: Translator;
  /**
   * The cookies that came with the request, and those to set; "" removes one.
   */
  cookies: Record<string, string | undefined>;
  newCookies: Record<string, string>;
  /** False for a request whose answer is the same for everybody. */
  isIdentified?: boolean;
  /** Set while the player is only expected; see `expectPlayer`. */
  assumption?: Assumption;
  /** Done once `waiting`, `freshness` and `banners` are set; see frame.ts. */
  frame?: Promise<unknown>;
  /** How many other games wait for the player. */
  waiting?: number;
  /** Whose things the browser's storage may hold; see `identity/owner.ts`. */
  owner?: string;
  /** Set by `keepFresh`. */
  freshness?: Freshness;
  /** What the features show above the page. */
  banners?: VNode[];
  /** Such a page has no footer. */
  fillsScreen?: boolean;
  title?: string;
  description?: string;
  /** The path of the picture for a link to this page. */
  picture?: string;
}

/** The part of Fresh's context that this app uses. */
export interface RouteContext {
  readonly req: Request;
  readonly url: URL;
  readonly params: Record<string, string>;
  readonly info: { remoteAddr: Deno.Addr };
  readonly state: RequestState;
  error: unknown;
  next(): Promise<Response>;
  render(page: VNode, init?: ResponseInit): Promise<Response>;
}

/** A finished response, or data for the route's page component. */
export type Answer<Data> =
  | Response
  | { data: Data; status?: number; headers?: HeadersInit };

/** Answers one method of one route. */
export type Handler<Data> = (
  ctx: RouteContext,
) => Answer<Data> | Promise<Answer<Data>>;

/** A route's handlers by method. */
export type Handlers<Data = never> = Record<"GET" | "POST", Handler<Data>>;

/** What a route's page component is given. */
export interface PageProps<Data = undefined> {
  data: Data;
  state: RequestState;
  url: URL;
  Component: ComponentType;
}

/** A server's whole request handler. */
export type Fetch = (
  request: Request,
  info?: Deno.ServeHandlerInfo,
) => Promise<Response>;

/** A route's handlers, with a 405 for the method that it lacks. */
export function methods<Data = never>(
  handlers: Partial<Handlers<Data>>,
): Handlers<Data> {
  const refuse = (): never => {
    throw wrongMethod(handlers.GET ? "GET, HEAD" : "POST");
  };
  const { GET = refuse, POST = refuse } = handlers;
  const forPlayer = (handler: Handler<Data>): Handler<Data> => (ctx) => {
    const cookies = { ...ctx.state.newCookies };
    let tries = 0;
    return asCurrentPlayer(ctx.state, async () => {
      // A further try may be as another player, so the last one's cookies are dropped.
      if (tries++ > 0) ctx.state.newCookies = { ...cookies };
      if (ctx.state.isIdentified) await followOwner(ctx);
      return withFrame(ctx, handler);
    });
  };
  return { GET: forPlayer(GET), POST: forPlayer(POST) };
}

export function wrongMethod(allow: string): Refusal {
  return new Refusal({ reason: "method_not_allowed", allow }, { allow });
}

/**
 * Identifies the site's version and language. Open pages reload if it changes.
 */
export function releaseOf({ services, t }: RequestState): string {
  return `${services.release} ${t.language}`;
}

/** A 303, so that reloading the page that follows repeats nothing. */
export function seeOther(location: string): Response {
  return new Response(null, { status: 303, headers: { location } });
}

/** An address as a path of this site; for any other site, the front page. */
export function pathWithin(origin: string, address: string): string {
  const url = URL.parse(address, origin);
  if (url?.origin !== origin || url.pathname.startsWith("//")) return "/";
  return url.pathname + url.search;
}
