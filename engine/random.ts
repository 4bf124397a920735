/** A source of numbers in [0, 1). */
export type Random = () => number;

const pool = new Uint32Array(1024);
let drawn = pool.length;

/** Randomness that cannot be predicted from earlier games. */
export const secureRandom: Random = () => {
  if (drawn === pool.length) {
    crypto.getRandomValues(pool);
    drawn = 0;
  }
  return pool[drawn++] / 2 ** 32;
};

/**
 * A repeatable sequence: a counter, scrambled by an integer hash.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { seededRandom } from "@/engine/mod.ts";
 *
 * assert.equal(seededRandom(7)(), seededRandom(7)());
 * ```
 */
export function seededRandom(seed: number | string): Random {
  let counter = 0;
  for (const character of String(seed)) {
    counter = scramble(counter + character.charCodeAt(0));
  }
  // A second key keeps two seeds from being one sequence at an offset.
  const key = scramble(~counter);
  return () => scramble(scramble(++counter) ^ key) / 2 ** 32;
}

function scramble(value: number): number {
  value = Math.imul(value ^ value >>> 16, 0x85ebca6b);
  value = Math.imul(value ^ value >>> 13, 0xc2b2ae35);
  return (value ^ value >>> 16) >>> 0;
}

/** One of the items, each as likely as any other. */
export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}
