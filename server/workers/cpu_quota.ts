import { LRUCache } from "lru-cache";

// A visitor may use a fifth of a core, and may run some seconds ahead of that.
// An address, which may be a whole class, gets three times as much, so that a
// new cookie does not start the account again.
const VISITOR = { share: 0.2, creditMs: 3000 };
const ADDRESS = { share: 0.6, creditMs: 20_000 };
const MAX_ACCOUNTS = 10_000;

/** Whoever asks for work. */
export interface Requester {
  /** The id of the player whom the session cookie stands for. */
  player: string;
  /** True if the request came without a usable cookie. */
  isNew: boolean;
  /** The network address that limits count. */
  address: string;
  hasDisconnected(): boolean;
}

/** Who an asker counts as. All at one address who have no cookie are one. */
export function visitorOf({ player, isNew, address }: Requester): string {
  return isNew ? `at ${address}` : player;
}

/**
 * Keeps account of the time that each asker uses on one thread, so that none
 * takes it all.
 */
export class CpuQuota {
  readonly areOn: boolean;
  /** When each account's share will have paid for what it has used. */
  readonly #paidAt = new LRUCache<string, number>({ max: MAX_ACCOUNTS });

  constructor(areOn: boolean) {
    this.areOn = areOn;
  }

  /**
   * Notes work that was done for this asker. Routine work is not held against
   * their address, which has a limit on requests.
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

  /** How many milliseconds this asker's next work has to wait. */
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
