import { LRUCache } from "lru-cache";
import { DAY } from "@/server/days.ts";
import { Refusal, type RefusalDetails } from "@/server/refusal.ts";

const MINUTE = 60_000;
const MAX_ADDRESSES = 10_000;

/** How often one network address may do something. */
export interface RateLimit {
  /** The message with which the next attempt is refused. */
  reason: Extract<RefusalDetails["reason"], `rate_limited.${string}`>;
  most: number;
  periodMs: number;
}

/**
 * Requests of any kind. A class of 100, each firing twice a second without
 * script, makes 24,000 a minute.
 */
export const REQUESTS: RateLimit = {
  reason: "rate_limited.requests",
  most: 30_000,
  periodMs: MINUTE,
};

/** New stored things other than games, such as names, links and rooms. */
export const NEW_RECORDS: RateLimit = {
  reason: "rate_limited.stored",
  most: 500,
  periodMs: DAY,
};

interface Window {
  endsAt: number;
  count: number;
}

/** Counts what each address does, in bounded memory. */
export class RateLimits {
  readonly areOn: boolean;
  readonly #now: () => number;
  readonly #newGames: RateLimit[];
  readonly #windows = new Map<RateLimit, LRUCache<string, Window>>();

  /** With 0 games a minute, every limit is off. */
  constructor(gamesPerMinute: number, now: () => number = Date.now) {
    this.areOn = gamesPerMinute > 0;
    this.#now = now;
    const gamesPerDay = Math.max(1000, 10 * gamesPerMinute);
    this.#newGames = [
      { reason: "rate_limited.games", most: gamesPerMinute, periodMs: MINUTE },
      { reason: "rate_limited.gamesToday", most: gamesPerDay, periodMs: DAY },
    ];
  }

  /** Whether an address has used up a limit. */
  isReached(limit: RateLimit, address: string): boolean {
    return this.areOn && this.#windowOf(limit, address).count >= limit.most;
  }

  /** Counts a use, or refuses it. An `amount` of 0 only checks the limit. */
  count(limit: RateLimit, address: string, amount = 1): void {
    if (!this.areOn) return;
    const window = this.#windowOf(limit, address);
    if (window.count < limit.most) return void (window.count += amount);
    const seconds = Math.ceil((window.endsAt - this.#now()) / 1000);
    const hours = Math.ceil(seconds / 3600);
    throw new Refusal({ reason: limit.reason, seconds, hours }, {
      "retry-after": String(seconds),
    });
  }

  /** The same for the two limits on new games, which come from the settings. */
  countNewGame(address: string, amount = 1): void {
    for (const limit of this.#newGames) this.count(limit, address, amount);
  }

  #windowOf(limit: RateLimit, address: string): Window {
    const windows = this.#windows.get(limit) ??
      new LRUCache({ max: MAX_ADDRESSES });
    this.#windows.set(limit, windows);
    const now = this.#now();
    if ((windows.get(address)?.endsAt ?? now) <= now) {
      windows.set(address, { endsAt: now + limit.periodMs, count: 0 });
    }
    return windows.get(address)!;
  }
}
