import { createHash } from "node:crypto";
import { RecentMap } from "../recent.ts";
import { decode } from "../store/format.ts";
import { SessionFormat } from "../store/formats.ts";
import { keys } from "../store/keys.ts";
import type { Store } from "../store/store.ts";

// Long enough to spare a read in a burst of requests, short enough to go unseen.
const TRUST_MS = 1000;
const MAX_TRUSTED = 10_000;

/** A session's id. Whoever reads the store learns only this hash of a cookie. */
export function sessionId(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url").slice(0, 22);
}

/**
 * Says which player a session belongs to. With nothing stored, the player's id
 * is the session's own, so that a visit needs no write.
 */
export class Sessions {
  readonly #store: Store;
  readonly #trusted = new RecentMap<string, { player: string; until: number }>(
    MAX_TRUSTED,
  );

  constructor(store: Store) {
    this.#store = store;
  }

  /** The id of this session's player. */
  async playerOf(session: string): Promise<string> {
    const known = this.#trusted.get(session);
    if (known && known.until > performance.now()) return known.player;
    const stored = await this.#store.get(keys.session(session));
    const player = decode(SessionFormat, stored)?.player ?? session;
    this.#trusted.set(session, { player, until: performance.now() + TRUST_MS });
    return player;
  }
}
