import type { ComponentType, VNode } from "preact";
import { UPDATE_HEADER } from "../../browser/update.ts";
import type { Words } from "../../messages/words.ts";
import { asCurrentPlayer } from "../player/identify.ts";
import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import type { Fields } from "./fields.ts";
import { preferences } from "./preferences.ts";

/** What the middleware and handlers of one request share. */
export interface RequestState extends Visit {
  /** The session cookie's value. */
  secret: string;
  session: string;
  /** The site's address as the browser sees it. */
  origin: string;
  form: Fields;
  /** Whether one of this site's pages sent the form, and not a program. */
  isFromPage?: boolean;
  /** The messages in the player's language. */
  t: Words;
  /**
   * The cookies that came with the request, and those to set; "" removes one.
   */
  cookies: Record<string, string | undefined>;
  newCookies: Record<string, string>;
  /** How many other games wait for the player. */
  waiting?: number;
  /**
   * A page built round a board has no room for a footer. A game's also has a
   * smaller stylesheet of its own.
   */
  frame?: "game" | "board";
  title?: string;
  description?: string;
  /** The path of the picture for a link to this page. */
  picture?: string;
}

/** The part of Fresh's context that this app uses. */
export interface Context {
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
  ctx: Context,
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
  return {
    GET: (ctx) => asCurrentPlayer(ctx.state, () => GET(ctx)),
    POST: (ctx) => asCurrentPlayer(ctx.state, () => POST(ctx)),
  };
}

/** The refusal for a method that is not one of those allowed. */
export function wrongMethod(allow: string): Refusal {
  return new Refusal({ reason: "method_not_allowed", allow }, { allow });
}

/** Whether the client asked for JSON rather than a page. */
export function wantsJson(request: Request): boolean {
  const accept = request.headers.get("accept") ?? "";
  if (accept === "application/json") return true;
  return /json/i.test(accept) && preferences(accept)
        .find((type) => type === "application/json" || type === "text/html") ===
      "application/json";
}

/** Whether a whole page is asked for, and not JSON, an update or a stream. */
export function wantsPage(request: Request): boolean {
  return request.method === "GET" && !wantsJson(request) &&
    !request.headers.has(UPDATE_HEADER) &&
    !/\/(events|[\w-]+\.\w+)(\?|$)/.test(request.url.slice("https://".length));
}

/** What a page is drawn from. An open page reloads itself when that changes. */
export function editionOf({ services, t }: RequestState): string {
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
