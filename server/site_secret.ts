import { createCipheriv, createHmac } from "node:crypto";
import type { Random } from "@/engine/random.ts";
import { randomText } from "@/server/ids.ts";
import type { Store } from "@/server/store/store.ts";
import { tables } from "@/server/store/tables.ts";

// The secret is read again this often, because a restore can replace it.
const TRUST_MS = 60_000;

const ZEROS = new Uint8Array(4096);

/**
 * Derives values that are unguessable but the same on every instance, such as
 * the daily fleet, from one stored secret.
 */
export class SiteSecret {
  readonly #store: Store;
  #known: { secret: Promise<string>; until: number } | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  /** A random sequence that is always the same for the same subject. */
  async randomFor(subject: string): Promise<Random> {
    // A stream cipher is used because a crowded fleet needs thousands of
    // numbers.
    const key = createHmac("sha256", await this.load()).update(subject)
      .digest();
    const cipher = createCipheriv("aes-256-ctr", key, new Uint8Array(16));
    let block = cipher.update(ZEROS);
    let used = 0;
    return () => {
      if (used === block.length) [block, used] = [cipher.update(ZEROS), 0];
      used += 4;
      return block.readUInt32BE(used - 4) / 2 ** 32;
    };
  }

  /** 128 bits of salt, in hex, that the same game always gets. */
  async saltFor(game: string): Promise<string> {
    return createHmac("sha256", await this.load()).update(`salt ${game}`)
      .digest("hex").slice(0, 32);
  }

  /** Reads the secret, and on a new store makes it. */
  load(): Promise<string> {
    if (this.#known && this.#known.until > performance.now()) {
      return this.#known.secret;
    }
    const secret = this.#store.shared(() =>
      this.#store.transact(tables.secret(), async (transaction) => {
        const stored = await transaction.get(tables.secret());
        if (stored) return stored.secret;
        const secret = randomText(32, "hex");
        transaction.set(tables.secret(), { secret });
        return secret;
      })
    );
    this.#known = { secret, until: performance.now() + TRUST_MS };
    secret.catch(() => this.#known = undefined);
    return secret;
  }
}
