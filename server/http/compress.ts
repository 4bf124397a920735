import { gzipSync } from "node:zlib";

const COMPRESSIBLE = /^(text\/(html|css)|\w+\/(javascript|json|svg))/;
const SMALLEST_WORTHWHILE = 512;

/** Gzips a text response, if the client takes that. Streams pass untouched. */
export async function compress(
  request: Request,
  response: Response,
): Promise<Response> {
  const { headers, status } = response;
  if (
    request.method === "HEAD" || status === 304 || !acceptsGzip(request) ||
    !COMPRESSIBLE.test(headers.get("content-type") ?? "") ||
    headers.has("content-disposition")
  ) return response;

  const body = await response.bytes();
  if (body.length < SMALLEST_WORTHWHILE) return new Response(body, response);
  headers.set("content-encoding", "gzip");
  headers.delete("content-length");
  return new Response(gzipSync(body) as BodyInit, response);
}

function acceptsGzip({ headers }: Request): boolean {
  const accepted = headers.get("accept-encoding") ?? "";
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(accepted);
}
