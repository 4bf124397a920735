import { Refusal } from "../refusal.ts";
import { RecentMap } from "../recent.ts";

const WINDOW_MS = 60_000;
// A class of 100, each firing twice a second without JavaScript, makes 24,000.
const REQUESTS_PER_MINUTE = 30_000;
const MAX_ADDRESSES = 10_000;

interface Window {
  endsAt: number;
  requests: number;
  games: number;
}

/** Counts requests and new games per address and minute, in bounded memory. */
export class RateLimits {
  readonly #gamesPerMinute: number;
  readonly #now: () => number;
  readonly #windows = new RecentMap<string, Window>(MAX_ADDRESSES);

  /** A limit of 0 turns both counts off. */
  constructor(gamesPerMinute: number, now: () => number = Date.now) {
    this.#gamesPerMinute = gamesPerMinute;
    this.#now = now;
  }

  /** Counts a request, or refuses it. */
  countRequest(address: string): void {
    this.#count(address, "requests", REQUESTS_PER_MINUTE);
  }

  /** Counts a new game, or refuses it. */
  countNewGame(address: string): void {
    this.#count(address, "games", this.#gamesPerMinute);
  }

  #count(address: string, kind: "requests" | "games", limit: number): void {
    if (this.#gamesPerMinute === 0) return;
    const now = this.#now();
    let window = this.#windows.get(address);
    if (!window || window.endsAt <= now) {
      window = { endsAt: now + WINDOW_MS, requests: 0, games: 0 };
      this.#windows.set(address, window);
    }
    if (++window[kind] <= limit) return;
    const seconds = Math.ceil((window.endsAt - now) / 1000);
    throw new Refusal(
      { reason: `rate_limited.${kind}`, seconds },
      { "retry-after": String(seconds) },
    );
  }
}
