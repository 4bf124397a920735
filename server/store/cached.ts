import * as v from "valibot";
import { transactAs } from "../identity/sessions.ts";
import type { Visit } from "../services.ts";
import { encode, type Format } from "./format.ts";

/**
 * A value that can always be worked out again: read if it is there, else
 * computed and stored. One that is newer is left alone, and not used.
 */
export function cached<Value extends object>(
  visit: Visit,
  { key, expireIn }: { key: Deno.KvKey; expireIn: number },
  format: Format<Value>,
  compute: () => Promise<Value>,
): Promise<Value> {
  return transactAs(visit, key.join(), async (transaction) => {
    const stored = await transaction.get(key);
    const { version } = Object(stored);
    const parsed = v.safeParse(format.schema, stored);
    if (parsed.success && version === format.version) return parsed.output;
    const value = await compute();
    const isNewer = version > format.version;
    if (!isNewer) transaction.set(key, encode(format, value), expireIn);
    return value;
  });
}
