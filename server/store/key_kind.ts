import { DAY, GAME_DAYS } from "../days.ts";

/** A family of keys. Calling it gives one key, or with fewer parts a prefix. */
export interface KeyKind {
  (...parts: Deno.KvKeyPart[]): Deno.KvKey;
  /** Its parts, with "*" for each that varies. */
  shape: string[];
  /** The longest that one lives after a write, in milliseconds. */
  lifetime: number;
  /** Whether its value is the id of a game, which it outlives by a day. */
  pointsToGame?: boolean;
}

/** The keys of a shape such as "visitor * totals". */
export function keyKind(text: string, lifetime: number): KeyKind {
  const shape = text.split(" ");
  const keyOf = (...parts: Deno.KvKeyPart[]): Deno.KvKey => {
    const key = shape.map((it) => it === "*" ? parts.shift() : it);
    const end = key.indexOf(undefined);
    return (end < 0 ? key : key.slice(0, end)) as Deno.KvKey;
  };
  return Object.assign(keyOf, { shape, lifetime });
}

/** Keys that lead to a game. */
export function gamePointer(text: string): KeyKind {
  return Object.assign(keyKind(text, (GAME_DAYS + 1) * DAY), {
    pointsToGame: true,
  });
}

/** Whether a key is of this kind. */
export function isOfKind(key: Deno.KvKey, { shape }: KeyKind): boolean {
  return key.length === shape.length &&
    shape.every((part, at) => part === "*" || part === key[at]);
}
