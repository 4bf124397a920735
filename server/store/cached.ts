import * as v from "valibot";
import { transactAs } from "@/server/identity/sessions.ts";
import type { RequestContext } from "@/server/services.ts";
import type { Key } from "@/server/store/table.ts";

/**
 * A value that can always be computed again: it is read if it is stored, and
 * otherwise computed and stored. One that a later release wrote is left alone.
 */
export async function cached<Value>(
  context: RequestContext,
  key: Key<Value>,
  compute: () => Promise<Value>,
): Promise<Value> {
  const format = key.table.format!;
  const usable = (stored: unknown): Value | undefined => {
    const parsed = v.safeParse(format.schema, stored);
    return parsed.success && Object(stored).version === format.version
      ? parsed.output
      : undefined;
  };
  const found = usable((await context.services.store.getEntry(key)).value);
  return found ?? transactAs(context, key, async (transaction) => {
    // Somebody else may have computed it while this waited for the lock.
    const stored = await transaction.getRaw(key);
    const value = usable(stored) ?? await compute();
    const isNewer = Object(stored).version > format.version;
    if (!isNewer && !usable(stored)) transaction.set(key, value);
    return value;
  });
}
