import { RecentMap } from "../recent.ts";

// A visitor may use a fifth of a core, and may run this far ahead of that.
const SHARE = 0.2;
const CREDIT_MS = 3000;
const MAX_VISITORS = 10_000;

/** Whoever asks for work. */
export interface Asker {
  /** The id of the player whom the session cookie stands for. */
  player: string;
  /** True if the request came without a usable cookie. */
  isNew: boolean;
  /** The network address that limits count. */
  address: string;
  hasHungUp(): boolean;
}

/** Who an asker counts as. All at one address who have no cookie are one. */
export function visitorOf({ player, isNew, address }: Asker): string {
  return isNew ? address : player;
}

/**
 * Keeps account of the computing time that each visitor uses, so that none
 * takes it all.
 */
export class Shares {
  readonly areOn: boolean;
  /** When each visitor's share will have paid for what they have used. */
  readonly #paidAt = new RecentMap<string, number>(MAX_VISITORS);

  constructor(areOn: boolean) {
    this.areOn = areOn;
  }

  /** Notes work that was done for this asker. */
  charge(asker: Asker, milliseconds: number): void {
    const visitor = visitorOf(asker);
    const from = Math.max(performance.now(), this.#paidAt.get(visitor) ?? 0);
    this.#paidAt.set(visitor, from + milliseconds / SHARE);
  }

  /** How many milliseconds this asker's next work has to wait. */
  waitOf(asker: Asker): number {
    const paidAt = this.#paidAt.get(visitorOf(asker)) ?? 0;
    return this.areOn
      ? Math.max(0, paidAt - CREDIT_MS / SHARE - performance.now())
      : 0;
  }
}
