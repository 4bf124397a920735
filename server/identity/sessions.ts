import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { DAY } from "@/server/days.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import type { Assumption, KvEntry } from "@/server/store/request_reads.ts";
import type { Stale, Store, Work } from "@/server/store/store.ts";
import { decodeAt, type Key, type ValueOf } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";
import type { Transaction } from "@/server/store/transaction.ts";

// Long enough to save a read in a burst of requests, and too short to be
// noticed.
const CACHE_MS = 1000;
const MAX_CACHED = 10_000;
const MOST_LISTED = 200;
const RENEW_AFTER_MS = 30 * DAY;

/** A stored session: the player whom one browser's cookie stands for. */
export type Session = ValueOf<typeof tables.session>;

/**
 * A session's id. It is a hash of the cookie, so reading the store reveals no
 * cookie.
 */
export function sessionId(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url").slice(0, 22);
}

/** The sessions in a player's list of devices, oldest first. */
export async function linkedSessions(
  store: Store,
  player: string,
): Promise<{ session: string; label: string; added: number }[]> {
  const rows = await store.list(tables.devices(player), MOST_LISTED);
  return rows.map(({ id, value: { label, added } }) => ({
    session: id,
    label,
    added,
  }))
    .sort((a, b) => a.added - b.added);
}

/** Stores a session, and its entry in its player's list of devices. */
export function saveSession(
  transaction: Transaction,
  id: string,
  session: Session,
): void {
  transaction.set(tables.session(id), session);
  if (session.device) {
    transaction.set(tables.devices(session.player, id), session.device);
  }
}

/**
 * Makes a commit check that the request's session still belongs to its player.
 */
export async function confirmPlayer(
  { session, player, isNew, services }: RequestContext,
  transaction: Transaction,
): Promise<void> {
  if (!session || isNew) return;
  const key = tables.session(session);
  transaction.assume(key, services.sessions.remembered(session));
  const stored = await transaction.get(key);
  if ((stored?.player ?? session) !== player || stored?.isErasing) {
    throw new Refusal({ reason: "busy.player" });
  }
}

/**
 * A transaction that stores something new for the player. It fails if they have
 * been merged or signed out meanwhile, so no data ends up under an abandoned
 * id.
 */
export function transactAs<Result>(
  context: RequestContext,
  key: Key,
  work: Work<Result>,
): Promise<Result> {
  return context.services.store.transact(key, async (transaction) => {
    await confirmPlayer(context, transaction);
    return work(transaction);
  });
}

/** Whose a session is, and whether it is in that player's list of devices. */
export interface Identity {
  player: string;
  isLinked: boolean;
  wasSignedOut?: boolean;
  isErasing?: boolean;
}

/**
 * Finds the player whom a session belongs to. If nothing is stored, the
 * player's id is the session's own, so a first visit needs no write.
 */
export class Sessions {
  readonly #store: Store;
  readonly #cache = new LRUCache<string, Identity>({
    max: MAX_CACHED,
    ttl: CACHE_MS,
  });

  /** Unlike `#cache`, these may be of any age, and are never used unconfirmed. */
  readonly #entries = new LRUCache<string, KvEntry>({ max: MAX_CACHED });

  constructor(store: Store) {
    this.#store = store;
  }

  /**
   * What `read` found within the last second. `confirmPlayer` catches a wrong
   * answer.
   */
  cached(id: string): Stale<Identity> | undefined {
    const mayBeStale = this.#cache.get(id);
    return mayBeStale && { mayBeStale };
  }

  /** A session as this process last read it. Most are not stored at all. */
  remembered(id: string): KvEntry {
    return this.#entries.get(id) ??
      { key: tables.session(id).parts, value: null, versionstamp: null };
  }

  /** Whose a session probably is, and how to confirm that. Undefined if it needs work first. */
  guess(
    id: string,
  ): { identity: Identity; assumption: Assumption } | undefined {
    const entry = this.remembered(id);
    const session = decodeAt(tables.session(id), entry.value);
    if (session?.isErasing || this.#isRenewalDue(session)) return undefined;
    const identity = identityOf(id, session);
    const verify = async (): Promise<void> => {
      const [now, merges] = await Promise.all([
        this.#store.getEntry(tables.session(id)),
        identity.isLinked
          ? this.#store.list(tables.merging(identity.player), 1)
          : [],
      ]);
      if (now.versionstamp !== entry.versionstamp || merges.length > 0) {
        throw new Refusal({ reason: "busy.player" });
      }
      this.#cache.set(id, identity);
    };
    return { identity, assumption: { entry, verify } };
  }

  /** Reads a session, and extends its life once a month. */
  async read(id: string): Promise<Identity> {
    const key = tables.session(id);
    const entry = await this.#store.getEntry(key);
    const session = decodeAt(key, entry.value);
    if (this.#isRenewalDue(session)) {
      await this.#store.transact(key, async (transaction) => {
        const current = await transaction.get(key);
        if (current) saveSession(transaction, id, current);
      });
    }
    const identity = identityOf(id, session);
    this.#entries.set(id, session ? entry : undefined);
    this.#cache.set(id, identity);
    return identity;
  }

  #isRenewalDue(session: Session | null): boolean {
    const written = (session?.expires ?? Infinity) - tables.session.lifetime;
    return written < this.#store.now() - RENEW_AFTER_MS;
  }

  /**
   * Call this after giving a session to another player. Other processes notice
   * within a second.
   */
  clearCache(): void {
    this.#cache.clear();
  }
}

function identityOf(id: string, session: Session | null): Identity {
  return {
    player: session?.player ?? id,
    isLinked: session?.device !== undefined,
    wasSignedOut: session?.wasSignedOut && !session.device,
    isErasing: session?.isErasing,
  };
}
