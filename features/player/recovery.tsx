// Recovery codes, which bring a player's record back to a browser that has lost
// its cookie. A code is kept on paper, so its records never expire.

import { createHash } from "node:crypto";
import * as v from "valibot";
import type { PlayerPanels } from "@/components/player_panels.ts";
import { Icon, MenuLink } from "@/components/ui/mod.ts";
import { listDevices, MAX_DEVICES } from "@/features/player/devices.ts";
import {
  assignDevice,
  type DeviceContext,
  finishJoining,
  joinPlayer,
  signOut,
} from "@/features/player/linking.ts";
import { drawCode, readCode } from "@/server/codes.ts";
import type { RequestState } from "@/server/http/context.ts";
import { NEW_RECORDS, type RateLimit } from "@/server/http/rate_limits.ts";
import { hashIdempotencyKey } from "@/server/idempotency.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import { randomId } from "@/server/ids.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { defineFormat, ifReadable, time } from "@/server/store/format.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

/** By the hash of a code: the player whom it recovers. */
export const codeTable = defineTable(
  "recovery *",
  Infinity,
  defineFormat(1, { player: v.string() }),
);

/**
 * By player: the hashes of their codes. They have one, or several after a
 * merge.
 */
export const ownCodesTable = defineTable(
  "visitor * recovery",
  Infinity,
  defineFormat(1, {
    hashes: v.array(v.string()),
    /**
     * How the newest was made. The salt gives the code only together with the
     * cookie that made it.
     */
    latest: v.optional(
      v.looseObject({ salt: v.string(), receipt: v.string(), made: time }),
    ),
  }),
);

export async function ownHashes(
  { player, services }: RequestContext,
  reader: Reader = services.store,
): Promise<string[]> {
  return (await reader.get(ownCodesTable(player)))?.hashes ?? [];
}

/** Deletes the player's codes, and returns their hashes. */
export async function deleteCodes(
  context: RequestContext,
  transaction: Transaction,
): Promise<string[]> {
  const hashes = await ownHashes(context, transaction);
  for (const hash of hashes) transaction.delete(codeTable(hash));
  if (hashes.length > 0) transaction.delete(ownCodesTable(context.player));
  return hashes;
}

export async function addCodes(
  context: RequestContext,
  transaction: Transaction,
  added: string[],
  latest?: ValueOf<typeof ownCodesTable>["latest"],
): Promise<void> {
  if (added.length === 0) return;
  const { player } = context;
  const hashes = [...await ownHashes(context, transaction), ...added];
  for (const hash of added) transaction.set(codeTable(hash), { player });
  transaction.set(ownCodesTable(player), { hashes, latest });
}

export async function hasRecoveryCode(
  context: RequestContext,
): Promise<boolean> {
  return (await ownHashes(context)).length > 0;
}

// 20 characters give 95 bits, so a fast hash is safe for storing a code.
const CODE_LENGTH = 20;

// How long a new code is shown. After that, a lost phone cannot reveal it.
const SHOWN_MS = 15 * 60_000;
const WRONG_RECOVERY_CODES: RateLimit = {
  reason: "rate_limited.recoveries",
  most: 20,
  periodMs: 10 * 60_000,
};

/** The code that this browser has just made, if it is still valid. */
export async function newCode(
  context: DeviceContext,
): Promise<string | undefined> {
  const { store, now } = context.services;
  const { hashes, latest } = await store.get(ownCodesTable(context.player)) ??
    {};
  if (!latest || now() > latest.made + SHOWN_MS) return undefined;
  const code = codeFor(context, latest.salt);
  return hashes!.includes(hashOfCode(code)!) ? code : undefined;
}

/**
 * Derives a code from the cookie and a salt. So a page can show the code again,
 * although it is never stored or put in an address.
 */
function codeFor({ secret }: DeviceContext, salt: string): string {
  const bytes = createHash("shake256", { outputLength: 4 * CODE_LENGTH })
    .update(`${secret} recovery ${salt}`).digest();
  let used = 0;
  return drawCode(() => bytes.readUInt32BE(4 * used++) / 2 ** 32, CODE_LENGTH)
    .replace(/.{5}\B/g, "$&-");
}

/** The hash of a typed code; undefined if the text cannot be a code. */
function hashOfCode(typed: string): string | undefined {
  const code = readCode(typed, CODE_LENGTH);
  return code && createHash("sha256").update(code).digest("base64url");
}

/**
 * Replaces the player's code with a new one. A repeated request gets the same.
 */
export async function makeCode(
  context: DeviceContext,
  label: string,
): Promise<string> {
  const { player, session, idempotencyKey, address, services } = context;
  const receipt = hashIdempotencyKey(session, idempotencyKey);
  const key = ownCodesTable(player);
  const code = await transactAs(context, key, async (transaction) => {
    const last = (await transaction.get(key))?.latest;
    if (last?.receipt === receipt) return codeFor(context, last.salt);
    const salt = randomId();
    const code = codeFor(context, salt);
    services.limits.count(NEW_RECORDS, address);
    await deleteCodes(context, transaction);
    await addCodes(context, transaction, [hashOfCode(code)!], {
      salt,
      receipt,
      made: services.now(),
    });
    // List this browser as a device, so that it can be signed out if it is
    // lost.
    await assignDevice(context, transaction, session, player, label);
    return code;
  });
  services.sessions.clearCache();
  return code;
}

/** Uses a recovery code: this browser and its games join the code's player. */
export async function recover(
  context: DeviceContext,
  typed: string,
  label: string,
): Promise<void> {
  const { address, services: { limits, store } } = context;
  const hash = hashOfCode(typed);
  if (!hash) {
    throw new Refusal({ reason: "invalid_field.recovery", count: CODE_LENGTH });
  }
  const ownerIn = async (reader: Reader): Promise<string> => {
    const code = await reader.get(codeTable(hash));
    if (code) return code.player;
    // A right code is never refused, as codes are far too many to guess.
    limits.count(WRONG_RECOVERY_CODES, address);
    throw new Refusal({ reason: "not_found.recovery" });
  };
  const owner = await ownerIn(store);
  if (owner === context.player) return;
  // Each lost cookie leaves a device in the list. If the list is full, sign out
  // the oldest, because the player cannot get in to do that.
  const coming = Math.max(
    1,
    (await listDevices(context, context.player)).length,
  );
  const devices = await listDevices(context, owner);
  const excess = Math.max(0, devices.length + coming - MAX_DEVICES);
  for (const { handle } of devices.slice(0, excess)) {
    await signOut({ ...context, player: owner, session: undefined }, handle);
  }
  await transactAs(context, codeTable(hash), async (transaction) => {
    const merged = await joinPlayer(
      context,
      transaction,
      await ownerIn(transaction),
      label,
      "the other",
    );
    if (!merged) throw new Refusal({ reason: "not_found.recovery" });
  });
  await finishJoining(context);
}

/**
 * For a player without a code: offers to make one, or to enter one if they have
 * nothing to lose.
 */
export async function recoveryOnPlayerPage(
  state: RequestState,
): Promise<PlayerPanels> {
  const { t } = state;
  if ((await ifReadable(ownHashes(state)))?.length !== 0) return {};
  return {
    offer: (hasHistory) => (
      <div class="card">
        <MenuLink
          href={hasHistory ? "/recovery" : "/recover"}
          picture={<Icon name="key" />}
          title={t(hasHistory ? "recovery.offer" : "recover.offer")}
          about={t(hasHistory ? "recovery.brief" : "recover.link")}
        />
      </div>
    ),
  };
}
