import { parseCookie } from "cookie";
import { wantsJson, wantsUpdate } from "@/server/http/accept.ts";
import { isHttps } from "@/server/http/client.ts";
import { compress } from "@/server/http/compress.ts";
import { type Fetch, seeOther, wrongMethod } from "@/server/http/context.ts";
import { setCaching, setSecurityHeaders } from "@/server/http/headers.ts";
import { setIndexing } from "@/server/http/indexing.ts";
import { translatorFor } from "@/server/identity/language.ts";
import { Refusal } from "@/server/refusal.ts";
import type { Services } from "@/server/services.ts";

const LONGEST_ADDRESS = 4096;

/**
 * Wraps a server's router in what every response needs, static files and
 * error pages included: security headers, caching, indexing and compression.
 */
export function wrapRouter(services: Services, router: Fetch): Fetch {
  const { settings, assets, shutdown } = services;
  const versioned = new Set(Object.values(assets));

  const answer: Fetch = async (request, info) => {
    const url = URL.parse(request.url);
    const response = await route(request, url, router, info);
    setSecurityHeaders(response, isHttps(settings, request, info?.remoteAddr));
    setCaching(
      response,
      url?.pathname ?? "",
      versioned.has(`${url?.pathname}${url?.search}`),
    );
    setIndexing(response, url?.pathname ?? "");
    return compress(request, response);
  };
  return (request, info) => shutdown.track(answer(request, info));
}

/**
 * Handles the requests that would make Fresh's router throw: an unknown method,
 * or a broken escape in the path.
 */
function route(
  request: Request,
  url: URL | null,
  router: Fetch,
  info?: Deno.ServeHandlerInfo,
): Response | Promise<Response> {
  if (!["GET", "HEAD", "POST"].includes(request.method)) {
    return wrongMethod("GET, HEAD, POST").toResponse();
  }
  if (!url) {
    return new Refusal({ reason: "malformed_request.address" }).toResponse();
  }
  if (url.pathname.length + url.search.length > LONGEST_ADDRESS) {
    return addressTooLong(request);
  }
  const tidy = request.method === "POST"
    ? undefined
    : withoutTrailingMarks(url);
  if (tidy) return seeOther(tidy);
  // No address of this site has an escape in its path.
  // Fresh would also serve its bundler's notes, which list the source files.
  if (!/%|\/metafile\.json$/.test(url.pathname)) return router(request, info);
  const missing = new URL("/no-such-page", url);
  const { method, headers } = request;
  return router(new Request(missing, { method, headers }), info);
}

/** A person gets plain text, because drawing a page would mean routing the address. */
function addressTooLong(request: Request): Response {
  const refusal = new Refusal({ reason: "address_too_long" });
  if (wantsJson(request) || wantsUpdate(request)) return refusal.toResponse();
  const cookies = parseCookie(request.headers.get("cookie") ?? "");
  return new Response(refusal.translate(translatorFor(request, cookies)), {
    status: refusal.status,
    headers: { "content-type": "text/plain; charset=utf-8" },
  });
}

/**
 * Strips punctuation that was copied with a link from the end of a sentence.
 */
function withoutTrailingMarks({ pathname, search }: URL): string | undefined {
  const parts = pathname.match(
    /^((?:\/[\w-]+)+)(?:[.,;:!)\]'*/]|%(?:2[0-9A-F]|3[A-F]|5D|[89A-F][\dA-F]))+$/i,
  );
  return parts ? parts[1] + search : undefined;
}
