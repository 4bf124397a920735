import { withDeadline } from "@/server/deadline.ts";
import { collectFields, type Fields } from "@/server/http/fields.ts";
import { Refusal } from "@/server/refusal.ts";

const MAX_BODY_BYTES = 4096;
const BODY_MS = 10_000;

/** Reads a posted form, never holding more than 4 KiB of it. */
export async function readForm(request: Request): Promise<Fields> {
  try {
    const body = await inTime(readBody(request));
    if (body.length === 0) return {};
    const type = request.headers.get("content-type") ?? "";
    if (/^application\/x-www-form-urlencoded/i.test(type)) {
      return collectFields(new URLSearchParams(new TextDecoder().decode(body)));
    }
    if (/^multipart\/form-data/i.test(type)) {
      const headers = { "content-type": type };
      return collectFields(await new Response(body, { headers }).formData());
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal({ reason: "malformed_request.form" });
  }
  throw new Refusal({ reason: "unsupported_body" });
}

function inTime<Body>(reading: Promise<Body>): Promise<Body> {
  return withDeadline(
    reading,
    BODY_MS,
    () => new Refusal({ reason: "request_timeout" }, { connection: "close" }),
  );
}

async function readBody(request: Request): Promise<Uint8Array<ArrayBuffer>> {
  const { headers } = request;
  if (headers.has("content-length") && !headers.has("transfer-encoding")) {
    refuseIfLarge(Number(headers.get("content-length")));
    return new Uint8Array(await request.arrayBuffer());
  }
  const body = new Uint8Array(MAX_BODY_BYTES);
  let length = 0;
  for await (
    const chunk of request.body?.values({ preventCancel: true }) ?? []
  ) {
    refuseIfLarge(length + chunk.length);
    body.set(chunk, length);
    length += chunk.length;
  }
  return body.subarray(0, length);
}

function refuseIfLarge(bytes: number): void {
  if (bytes > MAX_BODY_BYTES) throw new Refusal({ reason: "body_too_large" });
}
