import { gzipSync } from "node:zlib";
import { wantsJson } from "./context.ts";

const COMPRESSIBLE = /^(text\/(html|css)|\w+\/(javascript|json|svg))/;
const SMALLEST_WORTHWHILE = 256;
// A page is compressed for one request only, where speed is worth a few bytes.
const LEVELS = { once: 3, kept: 9 };

/**
 * Gzips pages, styles, scripts and island updates. Streams pass untouched, and
 * so does JSON for programs: a view is a few KB, not worth the time.
 */
export async function compress(
  request: Request,
  response: Response,
): Promise<Response> {
  const { headers, status } = response;
  if (
    request.method === "HEAD" || status === 304 || !acceptsGzip(request) ||
    !COMPRESSIBLE.test(headers.get("content-type") ?? "") ||
    headers.has("content-disposition") || wantsJson(request)
  ) return response;

  const body = await response.bytes();
  if (body.length < SMALLEST_WORTHWHILE) return new Response(body, response);
  headers.set("content-encoding", "gzip");
  headers.delete("content-length");
  const isKept = headers.get("cache-control")?.includes("immutable");
  const level = isKept ? LEVELS.kept : LEVELS.once;
  return new Response(gzipSync(body, { level }) as BodyInit, response);
}

function acceptsGzip({ headers }: Request): boolean {
  const accepted = headers.get("accept-encoding") ?? "";
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(accepted);
}
