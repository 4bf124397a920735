import * as v from "valibot";
import { transactAs } from "@/server/identity/sessions.ts";
import type { RequestContext } from "@/server/services.ts";
import type { Key } from "@/server/store/table.ts";

/**
 * A value that can always be computed again: it is read if it is stored, and
 * otherwise computed and stored. One that a later release wrote is left alone.
 */
export function cached<Value>(
  context: RequestContext,
  key: Key<Value>,
  compute: () => Promise<Value>,
): Promise<Value> {
  const format = key.table.format!;
  return transactAs(context, key, async (transaction) => {
    const stored = await transaction.getRaw(key);
    const { version } = Object(stored);
    const parsed = v.safeParse(format.schema, stored);
    if (parsed.success && version === format.version) return parsed.output;
    const value = await compute();
    const isNewer = version > format.version;
    if (!isNewer) transaction.set(key, value);
    return value;
  });
}
