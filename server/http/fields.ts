import { Refusal } from "../refusal.ts";

const MAX_BODY_BYTES = 4096;

/** The fields of a form or a query, read strictly. */
export class Fields {
  readonly #values: URLSearchParams | FormData;

  constructor(values: URLSearchParams | FormData = new URLSearchParams()) {
    this.#values = values;
  }

  /** A field's text, if it was sent. Two different values are ambiguous. */
  text(name: string): string | undefined {
    const [first, ...others] = this.#values.getAll(name);
    if (others.some((value) => value !== first)) {
      throw new Refusal("invalid_field", `"${name}" was sent more than once.`);
    }
    if (first === undefined || typeof first === "string") return first;
    throw new Refusal("invalid_field", `"${name}" must be text, not a file.`);
  }

  /** A field's first text, for drawing a page again; this never refuses. */
  first(name: string): string | undefined {
    const value = this.#values.get(name);
    return typeof value === "string" ? value : undefined;
  }

  /** One of the choices; undefined if the field is absent or empty. */
  choice<Choice extends string>(
    name: string,
    choices: readonly Choice[],
  ): Choice | undefined {
    const text = this.text(name);
    const choice = choices.find((it) => it === text);
    if (choice || !text) return choice;
    const message = `"${name}" must be one of: ${choices.join(", ")}.`;
    throw new Refusal("invalid_field", message);
  }

  /** A whole number from 1 to `most`; undefined if absent or empty. */
  position(name: string, most: number): number | undefined {
    const text = this.text(name);
    if (!text) return undefined;
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    const message = `"${name}" must be a whole number from 1 to ${most}.`;
    throw new Refusal("invalid_field", message);
  }
}

/** Reads a posted form, never holding more than 4 KiB of it. */
export async function readForm(request: Request): Promise<Fields> {
  try {
    const body = await readBody(request);
    if (body.length === 0) return new Fields();
    const type = request.headers.get("content-type") ?? "";
    if (/^application\/x-www-form-urlencoded/i.test(type)) {
      return new Fields(new URLSearchParams(new TextDecoder().decode(body)));
    }
    if (/^multipart\/form-data/i.test(type)) {
      const headers = { "content-type": type };
      return new Fields(await new Response(body, { headers }).formData());
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("malformed_request", "The form arrived incomplete.");
  }
  throw new Refusal(
    "unsupported_body",
    "Send the fields as a form: application/x-www-form-urlencoded.",
  );
}

async function readBody(request: Request): Promise<Uint8Array<ArrayBuffer>> {
  const { headers } = request;
  if (headers.has("content-length") && !headers.has("transfer-encoding")) {
    refuseIfLarge(Number(headers.get("content-length")));
    return new Uint8Array(await request.arrayBuffer());
  }
  const body = new Uint8Array(MAX_BODY_BYTES);
  const reader = request.body?.getReader();
  let length = 0;
  for (let chunk; (chunk = (await reader?.read())?.value);) {
    refuseIfLarge(length + chunk.length);
    body.set(chunk, length);
    length += chunk.length;
  }
  return body.subarray(0, length);
}

function refuseIfLarge(bytes: number): void {
  if (bytes <= MAX_BODY_BYTES) return;
  throw new Refusal(
    "body_too_large",
    "That form is larger than 4 KiB, far more than any move needs.",
  );
}
