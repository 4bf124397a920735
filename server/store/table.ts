import { DAY, GAME_DAYS } from "@/server/days.ts";
import { decode, type Format } from "@/server/store/format.ts";

/**
 * A family of KV keys, with the format and lifetime of their values. Calling a
 * table gives one key, or a prefix if some parts are left out.
 */
export interface Table<Value = unknown> {
  (...parts: Deno.KvKeyPart[]): Key<Value>;
  /** The parts of its keys, with "*" for each part that varies. */
  pattern: string[];
  /** How long a value is kept after a write, in milliseconds. */
  lifetime: number;
  /** Without a format, values are stored and read as they are. */
  format?: Format<Value>;
  /**
   * Whether each value is a game's id, and is kept a day longer than that game.
   */
  pointsToGame?: boolean;
}

/** A key, or a prefix of keys, in a table. */
export interface Key<Value = unknown> {
  table: Table<Value>;
  parts: Deno.KvKey;
  /** The parts as one string, which names the key's lock and cache entry. */
  name: string;
}

export type ValueOf<Of> = Of extends Table<infer Value> ? Value : never;

/** Declares a table whose keys follow a pattern such as "visitor * totals". */
export function defineTable<Value = object>(
  text: string,
  lifetime: number,
  format?: Format<Value>,
): Table<Value> {
  const pattern = text.split(" ");
  const keyOf = (...given: Deno.KvKeyPart[]): Key<Value> => {
    const parts = pattern.map((it) => it === "*" ? given.shift() : it);
    const end = parts.indexOf(undefined);
    return keyIn(table, (end < 0 ? parts : parts.slice(0, end)) as Deno.KvKey);
  };
  const table = Object.assign(keyOf, { pattern, lifetime, format });
  return table;
}

/** Declares a table whose values are the ids of games. */
export function definePointerTable(pattern: string): Table<string> {
  const table = defineTable<string>(pattern, (GAME_DAYS + 1) * DAY);
  return Object.assign(table, { pointsToGame: true });
}

/** The key in a table that has exactly these parts. */
export function keyIn<Value>(
  table: Table<Value>,
  parts: Deno.KvKey,
): Key<Value> {
  return { table, parts, name: parts.join() };
}

/** A stored value as its table's format reads it. Null stays null. */
export function decodeAt<Value>(
  { table: { format } }: Key<Value>,
  stored: unknown,
): Value | null {
  return format ? decode(format, stored) : stored as Value | null;
}

/** Whether a raw KV key belongs to this table. */
export function isInTable(key: Deno.KvKey, { pattern }: Table): boolean {
  return key.length === pattern.length &&
    pattern.every((part, at) => part === "*" || part === key[at]);
}
