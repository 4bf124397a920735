import * as v from "valibot";
import { orRefusal, Refusal, type RefusalCode } from "@/server/refusal.ts";
import { damaged } from "@/server/store/failures.ts";

/** The refusals for a record that is there but cannot be used. */
export const UNREADABLE: RefusalCode[] = ["damaged_record", "newer_record"];

/** The result of a read, or undefined if its record is damaged or too new. */
export async function ifReadable<Value>(
  read: Promise<Value>,
): Promise<Value | undefined> {
  const value = await orRefusal(read, UNREADABLE);
  return value instanceof Refusal ? undefined : value;
}

/** A stored whole number, 0 or more. */
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A stored moment, in milliseconds since 1970. */
export const time = v.pipe(count, v.maxValue(8.64e15));

/** How one kind of record is stored. Each kind counts its own versions. */
export interface Format<Value> {
  version: number;
  /** Built of loose objects, so that a write keeps fields it does not know. */
  schema: v.GenericSchema<unknown, Value>;
  /** For each old version, a pure function that converts it to the next. */
  upgrades?: Record<number, (old: unknown) => unknown>;
}

/** A format whose records are objects with these fields and a `version`. */
export function defineFormat<Entries extends v.ObjectEntries>(
  version: number,
  entries: Entries,
  upgrades?: Format<unknown>["upgrades"],
): Format<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  return { version, schema: v.looseObject(entries), upgrades };
}

/** Upgrades and checks a stored value. Null stays null. */
export function decode<Value>(
  format: Format<Value>,
  stored: unknown,
): Value | null {
  if (stored === null) return null;
  let value: unknown = stored;
  while (formatVersionOf(value) !== format.version) {
    if (formatVersionOf(value) > format.version) {
      throw new Refusal({ reason: "newer_record" });
    }
    const upgrade = format.upgrades?.[formatVersionOf(value)];
    if (!upgrade) throw damaged("invalid field: version");
    value = upgrade(value);
  }
  return check(format.schema, value);
}

/** A stored value as its schema reads it, or else a `damaged_record`. */
export function check<Value>(
  schema: v.GenericSchema<unknown, Value>,
  value: unknown,
): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  // Only the field's name is logged: its value could be a fleet.
  throw damaged(`invalid field: ${v.getDotPath(result.issues[0])}`);
}

function formatVersionOf(value: unknown): number {
  return Object(value).version;
}
