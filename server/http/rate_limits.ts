import { DAY } from "../days.ts";
import { RecentMap } from "../recent.ts";
import { Refusal } from "../refusal.ts";

const MINUTE = 60_000;
// A class of 100, each firing twice a second without JavaScript, makes 24,000.
const REQUESTS_PER_MINUTE = 30_000;
// Room for a class to mistype, and too little to search 387 million codes.
const WRONG_CODES = 200;
const RECOVERIES = 20;
const NAMES_AND_LINKS_A_DAY = 500;
const MAX_ADDRESSES = 10_000;

type Kind =
  | "requests"
  | "games"
  | "gamesToday"
  | "guesses"
  | "recoveries"
  | "stored";

interface Limit {
  most: number;
  periodMs: number;
  windows: Map<string, { endsAt: number; count: number }>;
}

/** Counts requests and new games per address, in bounded memory. */
export class RateLimits {
  readonly areOn: boolean;
  readonly #now: () => number;
  readonly #limits: Record<Kind, Limit>;

  /** A limit of 0 turns every count off. */
  constructor(gamesPerMinute: number, now: () => number = Date.now) {
    const limit = (most: number, periodMs: number): Limit => ({
      most,
      periodMs,
      windows: new RecentMap(MAX_ADDRESSES),
    });
    this.areOn = gamesPerMinute > 0;
    this.#now = now;
    this.#limits = {
      requests: limit(REQUESTS_PER_MINUTE, MINUTE),
      games: limit(gamesPerMinute, MINUTE),
      guesses: limit(WRONG_CODES, 10 * MINUTE),
      recoveries: limit(RECOVERIES, 10 * MINUTE),
      gamesToday: limit(Math.max(1000, 10 * gamesPerMinute), DAY),
      stored: limit(NAMES_AND_LINKS_A_DAY, DAY),
    };
  }

  /** Counts a request, or refuses it. */
  countRequest(address: string): void {
    this.#count("requests", address);
  }

  /**
   * Refuses an address that has no new game left, before any work is done for
   * one.
   */
  allowNewGame(address: string): void {
    this.#check("games", address);
    this.#check("gamesToday", address);
  }

  /** Counts a new game, or refuses it. */
  countNewGame(address: string): void {
    this.#count("games", address);
    this.#count("gamesToday", address);
  }

  /** Counts any other new stored thing, or refuses it. */
  countNewRecord(address: string): void {
    this.#count("stored", address);
  }

  /**
   * Refuses any code, right or wrong, from an address that has guessed too
   * many.
   */
  allowGuess(address: string): void {
    this.#check("guesses", address);
  }

  /** Counts a code that names no challenge. */
  countWrongGuess(address: string): void {
    this.#count("guesses", address);
  }

  /** Counts a recovery code that is tried, right or wrong, or refuses it. */
  countRecovery(address: string): void {
    this.#count("recoveries", address);
  }

  #check(kind: Kind, address: string): void {
    this.#count(kind, address, 0);
  }

  #count(kind: Kind, address: string, amount = 1): void {
    if (!this.areOn) return;
    const { most, periodMs, windows } = this.#limits[kind];
    const now = this.#now();
    let window = windows.get(address);
    if (!window || window.endsAt <= now) {
      window = { endsAt: now + periodMs, count: 0 };
      windows.set(address, window);
    }
    if (window.count < most) return void (window.count += amount);
    const seconds = Math.ceil((window.endsAt - now) / 1000);
    const hours = Math.ceil(seconds / 3600);
    throw new Refusal({ reason: `rate_limited.${kind}`, seconds, hours }, {
      "retry-after": String(seconds),
    });
  }
}
