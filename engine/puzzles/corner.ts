// Solves "corner" puzzles by minimax: one ship is left, and its hider always
// gives the worst possible answer. Each shot divides the remaining hiding
// places into those that it hits and those that it misses.

import { countBits } from "../solver/bits.ts";
import type { HidingPlace } from "./hiding_places.ts";

/** Perfect play against up to 30 hiding places. */
export class Cornering {
  /** For each cell, the hiding places that cover it, as a bit set. */
  readonly #crossings = new Map<number, number>();
  readonly #all: number;
  readonly #known = new Map<number, number>();

  constructor(places: readonly HidingPlace[]) {
    this.#all = 2 ** places.length - 1;
    places.forEach((place, index) => {
      for (const cell of place.flatMap(({ cells }) => cells)) {
        this.#crossings.set(
          cell,
          (this.#crossings.get(cell) ?? 0) | 1 << index,
        );
      }
    });
  }

  /** The fewest misses with which the ship is sure to be sunk. */
  get misses(): number {
    return this.#missesAmong(this.#all);
  }

  /**
   * The hider's answer to a shot, and the misses that it forces, this one
   * included. Of two answers that are equally bad, it gives the miss.
   */
  answer(cell: number): { isHit: boolean; misses: number } {
    const [onHit, onMiss] = this.#outcomes(
      this.#all,
      this.#crossings.get(cell) ?? 0,
    );
    return { isHit: onHit > onMiss, misses: Math.max(onHit, onMiss) };
  }

  #missesAmong(places: number): number {
    if (countBits(places) === 1) return 0;
    let fewest = this.#known.get(places);
    if (fewest !== undefined) return fewest;
    fewest = Infinity;
    for (const crossing of this.#crossings.values()) {
      const splits = (places & crossing) !== 0 && (places & ~crossing) !== 0;
      if (splits) {
        fewest = Math.min(
          fewest,
          Math.max(...this.#outcomes(places, crossing)),
        );
      }
    }
    this.#known.set(places, fewest);
    return fewest;
  }

  /**
   * The misses that follow a hit and a miss; -1 if that answer is impossible.
   */
  #outcomes(places: number, crossing: number): [onHit: number, onMiss: number] {
    const [hit, missed] = [places & crossing, places & ~crossing];
    return [
      hit ? this.#missesAmong(hit) : -1,
      missed ? 1 + this.#missesAmong(missed) : -1,
    ];
  }
}
