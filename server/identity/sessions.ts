import { createHash } from "node:crypto";
import * as v from "valibot";
import { DAY } from "../days.ts";
import { RecentMap } from "../recent.ts";
import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import {
  decode,
  defineFormat,
  encode,
  time,
  type ValueOf,
} from "../store/format.ts";
import { keys } from "../store/keys.ts";
import type { Store } from "../store/store.ts";
import type { Reader, Transaction } from "../store/transaction.ts";

// Long enough to spare a read in a burst of requests, short enough to go
// unseen.
const TRUST_MS = 1000;
const MAX_TRUSTED = 10_000;
const KEEP_MS = keys.session.lifetime;
const MOST_LISTED = 200;
const RENEW_AFTER_MS = 30 * DAY;

/** The player whom a session belongs to. */
const SessionFormat = defineFormat(1, {
  player: v.string(),
  /** Present while the player has it in their list of devices. */
  device: v.optional(v.looseObject({ label: v.string(), added: time })),
  /**
   * Its own id may be a player's who goes on without it, so it must never fall
   * back to that.
   */
  wasSignedOut: v.optional(v.boolean()),
  expires: v.optional(time),
});

/** A stored session. */
export type Session = ValueOf<typeof SessionFormat>;

/**
 * A session's id. Whoever reads the store learns only this hash of a cookie.
 */
export function sessionId(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url").slice(0, 22);
}

/** A stored session, if there is one. */
export async function readSession(
  reader: Reader,
  id: string,
): Promise<Session | null> {
  return decode(SessionFormat, await reader.get(keys.session(id)));
}

/**
 * A player's sessions, oldest first. One who has never linked any has none
 * listed.
 */
export async function linkedSessions(
  store: Store,
  player: string,
): Promise<{ session: string; label: string; added: number }[]> {
  const entries = await store.list(keys.linked(player), MOST_LISTED);
  return entries.map(({ key, value }) => ({
    session: String(key.at(-1)),
    label: String(Object(value).label),
    added: Number(Object(value).added),
  })).sort((a, b) => a.added - b.added);
}

/** Stores a session, and its place in its player's list of devices. */
export function saveSession(
  transaction: Transaction,
  id: string,
  session: Session,
): void {
  transaction.set(keys.session(id), encode(SessionFormat, session), KEEP_MS);
  if (session.device) {
    transaction.set(
      keys.linked(session.player, id),
      session.device,
      KEEP_MS,
    );
  }
}

/** Has a commit check that the visit's session is still its player's. */
export async function confirmPlayer(
  { session, player, isNew }: Visit,
  transaction: Transaction,
): Promise<void> {
  if (!session || isNew) return;
  const { player: current = session } =
    await readSession(transaction, session) ?? {};
  if (current !== player) throw new Refusal({ reason: "busy.player" });
}

/**
 * A transaction that gives a player something new. It fails if they have been
 * merged or signed out meanwhile, so that nothing is left with nobody.
 */
export function transactAs<Result>(
  visit: Visit,
  subject: string,
  work: (transaction: Transaction) => Result | Promise<Result>,
): Promise<Result> {
  return visit.services.store.transact(subject, async (transaction) => {
    await confirmPlayer(visit, transaction);
    return work(transaction);
  });
}

interface Identity {
  player: string;
  isLinked: boolean;
}

/**
 * Says which player a session belongs to. With nothing stored, the player's id
 * is the session's own, so that a visit needs no write.
 */
export class Sessions {
  readonly #store: Store;
  readonly #trusted = new RecentMap<string, Identity & { until: number }>(
    MAX_TRUSTED,
  );

  constructor(store: Store) {
    this.#store = store;
  }

  /** This session's player. Unless it `mustRead`, it may answer from memory. */
  async playerOf(
    id: string,
    mustRead: boolean,
  ): Promise<Identity & { isRemembered?: boolean }> {
    const known = this.#trusted.get(id);
    if (known && !mustRead && known.until > performance.now()) {
      return { ...known, isRemembered: true };
    }
    const session = await readSession(this.#store, id);
    const isRenewalDue =
      (session?.expires ?? Infinity) < Date.now() + KEEP_MS - RENEW_AFTER_MS;
    if (isRenewalDue) await this.#renew(id);
    const identity = {
      player: session?.player ?? id,
      isLinked: session?.device !== undefined,
    };
    this.#trusted.set(id, { ...identity, until: performance.now() + TRUST_MS });
    return identity;
  }

  /**
   * Call this when sessions have changed hands. Other processes see it in a
   * second.
   */
  distrust(): void {
    this.#trusted.clear();
  }

  #renew(id: string): Promise<void> {
    return this.#store.transact(id, async (transaction) => {
      const session = await readSession(transaction, id);
      if (session) saveSession(transaction, id, session);
    });
  }
}
