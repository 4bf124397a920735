import { RecentMap } from "../recent.ts";

// A visitor may use a fifth of a core, and may run some seconds ahead of that.
// An address, which may be a whole class, gets three times as much, so that a
// new cookie does not start the account again.
const VISITOR = { share: 0.2, creditMs: 3000 };
const ADDRESS = { share: 0.6, creditMs: 20_000 };
const MAX_ACCOUNTS = 10_000;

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
  return isNew ? `at ${address}` : player;
}

/**
 * Keeps account of the time that each asker uses on one thread, so that none
 * takes it all.
 */
export class Shares {
  readonly areOn: boolean;
  /** When each account's share will have paid for what it has used. */
  readonly #paidAt = new RecentMap<string, number>(MAX_ACCOUNTS);

  constructor(areOn: boolean) {
    this.areOn = areOn;
  }

  /**
   * Notes work that was done for this asker. Routine work is not held against
   * their address, which has a limit on requests.
   */
  charge(asker: Asker, milliseconds: number, isRoutine = false): void {
    for (
      const [name, { share }] of accountsOf(asker).slice(0, isRoutine ? 1 : 2)
    ) {
      const from = Math.max(performance.now(), this.#paidAt.get(name) ?? 0);
      this.#paidAt.set(name, from + milliseconds / share);
    }
  }

  /** How many milliseconds this asker's next work has to wait. */
  waitOf(asker: Asker): number {
    if (!this.areOn) return 0;
    const waits = accountsOf(asker).map(([name, { share, creditMs }]) =>
      (this.#paidAt.get(name) ?? 0) - creditMs / share - performance.now()
    );
    return Math.max(0, ...waits);
  }
}

function accountsOf(asker: Asker): [string, typeof VISITOR][] {
  return [[visitorOf(asker), VISITOR], [asker.address, ADDRESS]];
}
