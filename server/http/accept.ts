import Negotiator from "negotiator";
import { UPDATE_HEADER } from "@/browser/update.ts";

// Far longer than any browser's. Parsing a huge one would hold up other requests.
const LONGEST_HEADER = 512;

export function negotiate(request: Request, header: string): Negotiator {
  const value = request.headers.get(header)?.slice(0, LONGEST_HEADER) ?? "";
  return new Negotiator({ headers: { [header]: value } });
}

/** Whether the client asked for JSON rather than a page. */
export function wantsJson(request: Request): boolean {
  const accept = request.headers.get("accept") ?? "";
  if (accept === "application/json") return true;
  return /json/i.test(accept) &&
    negotiate(request, "accept").mediaType([
        "text/html",
        "application/json",
      ]) === "application/json";
}

/**
 * Whether a page's script asked for the parts of that page that have changed.
 */
export function wantsUpdate(request: Request): boolean {
  return request.headers.has(UPDATE_HEADER);
}

/**
 * Whether the client asked for a whole page: not JSON, an update, a stream or a
 * file.
 */
export function wantsPage(request: Request): boolean {
  return request.method === "GET" && !wantsJson(request) &&
    !wantsUpdate(request) &&
    !/\/(events|[\w-]+\.\w+)(\?|$)/.test(request.url.slice("https://".length));
}
