import { LRUCache } from "lru-cache";

// A visitor may use a fifth of a core, with a few seconds of burst. An address,
// which may be a whole class, gets three times that. The address's limit also
// stops a visitor from resetting their quota with a new cookie.
const VISITOR = { share: 0.2, creditMs: 3000 };
const ADDRESS = { share: 0.6, creditMs: 20_000 };
const MAX_ACCOUNTS = 10_000;

/** Whoever asks for some work, as the limits identify them. */
export interface Requester {
  /** The id of the player whom the session cookie stands for. */
  player: string;
  /** True if the request came without a usable cookie. */
  isNew: boolean;
  /** The network address that limits count. */
  address: string;
  hasDisconnected(): boolean;
}

/**
 * The requester's account name. Those without a cookie share their address's.
 */
export function visitorOf({ player, isNew, address }: Requester): string {
  return isNew ? `at ${address}` : player;
}

/**
 * Tracks each requester's CPU time on one thread, so nobody can take it all.
 */
export class CpuQuota {
  readonly areOn: boolean;
  /**
   * For each account, the time at which its use so far will have been paid off.
   */
  readonly #paidAt = new LRUCache<string, number>({ max: MAX_ACCOUNTS });

  constructor(areOn: boolean) {
    this.areOn = areOn;
  }

  /**
   * Charges a requester for some work. Routine work is not charged to their
   * address, which already has a limit on requests.
   */
  charge(requester: Requester, milliseconds: number, isRoutine = false): void {
    for (
      const [name, { share }] of accountsOf(requester).slice(
        0,
        isRoutine ? 1 : 2,
      )
    ) {
      const from = Math.max(performance.now(), this.#paidAt.get(name) ?? 0);
      this.#paidAt.set(name, from + milliseconds / share);
    }
  }

  /**
   * Does some work on this thread, and charges the requester for the time that
   * it takes.
   */
  async chargeFor<Result>(
    requester: Requester,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const start = performance.now();
    try {
      return await work();
    } finally {
      this.charge(requester, performance.now() - start);
    }
  }

  /** How many milliseconds this requester's next work has to wait. */
  waitOf(requester: Requester): number {
    if (!this.areOn) return 0;
    const waits = accountsOf(requester).map(([name, { share, creditMs }]) =>
      (this.#paidAt.get(name) ?? 0) - creditMs / share - performance.now()
    );
    return Math.max(0, ...waits);
  }
}

function accountsOf(requester: Requester): [string, typeof VISITOR][] {
  return [[visitorOf(requester), VISITOR], [requester.address, ADDRESS]];
}
