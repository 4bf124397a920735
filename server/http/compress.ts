import { gzipSync } from "node:zlib";
import { negotiate, wantsJson } from "@/server/http/accept.ts";

const COMPRESSIBLE = /^(text\/(html|css)|\w+\/(javascript|json|svg))/;
const SMALLEST_WORTHWHILE = 256;
// Gzip levels: fast for pages and updates, and best for cacheable files.
const LEVELS = { drawn: 5, file: 9 };

/**
 * Gzips pages, styles, scripts and island updates. Streams pass untouched, and
 * so does JSON for programs: a view is a few KB, not worth the time.
 */
export async function compress(
  request: Request,
  response: Response,
): Promise<Response> {
  const { headers, status } = response;
  const type = headers.get("content-type") ?? "";
  if (
    request.method === "HEAD" || status === 304 || !acceptsGzip(request) ||
    !COMPRESSIBLE.test(type) ||
    headers.has("content-disposition") || wantsJson(request)
  ) return response;

  const body = await response.bytes();
  if (body.length < SMALLEST_WORTHWHILE) return new Response(body, response);
  headers.set("content-encoding", "gzip");
  headers.delete("content-length");
  const level = /html|json/.test(type) ? LEVELS.drawn : LEVELS.file;
  return new Response(gzipSync(body, { level }) as BodyInit, response);
}

function acceptsGzip(request: Request): boolean {
  return negotiate(request, "accept-encoding").encoding(["gzip"]) === "gzip";
}
