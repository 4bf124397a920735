import * as v from "valibot";
import type { Store } from "./store.ts";

/**
 * A value that can always be worked out again: read if it is there, else
 * computed and stored. One in another format is left alone, and not used.
 */
export function cached<Format extends v.GenericSchema>(
  store: Store,
  { key, expireIn }: { key: Deno.KvKey; expireIn: number },
  format: Format,
  compute: () => Promise<v.InferOutput<Format>>,
): Promise<v.InferOutput<Format>> {
  return store.transact(key.join(), async (transaction) => {
    const stored = await transaction.get(key);
    const parsed = v.safeParse(format, stored);
    if (parsed.success) return parsed.output;
    const value = await compute();
    if (stored === null) transaction.set(key, value, expireIn);
    return value;
  });
}
