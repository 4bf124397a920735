import { createHash } from "node:crypto";
import * as v from "valibot";
import { drawCode, readCode } from "../../server/codes.ts";
import { receiptFor } from "../../server/games/receipts.ts";
import { transactAs } from "../../server/identity/sessions.ts";
import { randomId } from "../../server/ids.ts";
import { Refusal } from "../../server/refusal.ts";
import type { Visit } from "../../server/services.ts";
import {
  decode,
  defineFormat,
  encode,
  time,
  type ValueOf,
} from "../../server/store/format.ts";
import { keyKind } from "../../server/store/key_kind.ts";
import type { Reader, Transaction } from "../../server/store/transaction.ts";
import {
  assignDevice,
  listDevices,
  MAX_DEVICES,
  signOut,
} from "../devices/devices.ts";
import {
  type DeviceVisit,
  finishJoining,
  joinPlayer,
} from "../devices/links.ts";

// 95 bits, so a fast hash is enough to store it by.
const CODE_LENGTH = 20;

/**
 * A code is on paper, so it lasts until it is replaced or its player is erased.
 */
export const recoveryKeys = {
  /** By the code's hash. */
  code: keyKind("recovery *", Infinity),
  /** A player's hashes: one, or several after linking devices. */
  own: keyKind("visitor * recovery", Infinity),
};

const CodeFormat = defineFormat(1, { player: v.string() });
const OwnFormat = defineFormat(1, {
  hashes: v.array(v.string()),
  /** The making of the newest. Only with its browser's cookie does the `salt` give the code. */
  latest: v.optional(
    v.looseObject({ salt: v.string(), receipt: v.string(), made: time }),
  ),
});
type Making = ValueOf<typeof OwnFormat>["latest"];

// Time to write a code down; after that a lost phone does not show it.
const SHOWN_MS = 15 * 60_000;

/** The hashes of the player's codes. */
export async function ownHashes(
  { player, services }: Visit,
  reader: Reader = services.store,
): Promise<string[]> {
  return decode(OwnFormat, await reader.get(recoveryKeys.own(player)))
    ?.hashes ?? [];
}

/** The code that this browser has just made, if it still holds. */
export async function newCode(visit: DeviceVisit): Promise<string | undefined> {
  const { store, now } = visit.services;
  const { hashes, latest } =
    decode(OwnFormat, await store.get(recoveryKeys.own(visit.player))) ?? {};
  if (!latest || now() > latest.made + SHOWN_MS) return undefined;
  const code = codeFor(visit, latest.salt);
  return hashes!.includes(hashOfCode(code)!) ? code : undefined;
}

/** A code is drawn from the cookie, so a page can show it though neither the store nor an address holds it. */
function codeFor({ secret }: DeviceVisit, salt: string): string {
  const bytes = createHash("shake256", { outputLength: 4 * CODE_LENGTH })
    .update(`${secret} recovery ${salt}`).digest();
  let used = 0;
  return drawCode(() => bytes.readUInt32BE(4 * used++) / 2 ** 32, CODE_LENGTH)
    .replace(/.{5}\B/g, "$&-");
}

/** The hash by which a typed code is stored, if it has the form of one. */
function hashOfCode(typed: string): string | undefined {
  const code = readCode(typed, CODE_LENGTH);
  return code && createHash("sha256").update(code).digest("base64url");
}

/** Makes a code in place of the player's last, and gives it. A repeated request gives the same. */
export async function makeCode(
  visit: DeviceVisit,
  label: string,
): Promise<string> {
  const { player, session, key, address, services } = visit;
  const receipt = receiptFor(session, key);
  const code = await transactAs(visit, player, async (transaction) => {
    const last = decode(
      OwnFormat,
      await transaction.get(recoveryKeys.own(player)),
    )?.latest;
    if (last?.receipt === receipt) return codeFor(visit, last.salt);
    const salt = randomId();
    const code = codeFor(visit, salt);
    services.limits.countNewRecord(address);
    await dropCodes(visit, transaction);
    await giveCodes(visit, transaction, [hashOfCode(code)!], {
      salt,
      receipt,
      made: services.now(),
    });
    // If this browser is the one that gets lost, it can then be signed out.
    await assignDevice(visit, transaction, session, player, label);
    return code;
  });
  services.sessions.distrust();
  return code;
}

/** Makes this browser, with all that it has played, the code's player. */
export async function recover(
  visit: DeviceVisit,
  typed: string,
  label: string,
): Promise<void> {
  const { address, services: { limits, store } } = visit;
  const hash = hashOfCode(typed);
  if (!hash) {
    throw new Refusal({ reason: "invalid_field.recovery", count: CODE_LENGTH });
  }
  limits.countRecovery(address);
  const ownerIn = async (reader: Reader): Promise<string> => {
    const code = decode(CodeFormat, await reader.get(recoveryKeys.code(hash)));
    if (!code) throw new Refusal({ reason: "not_found.recovery" });
    return code.player;
  };
  const owner = await ownerIn(store);
  if (owner === visit.player) return;
  // Every cleared cookie leaves a device behind, and this player cannot get in
  // to sign one out.
  const coming = Math.max(1, (await listDevices(visit, visit.player)).length);
  const devices = await listDevices(visit, owner);
  const excess = Math.max(0, devices.length + coming - MAX_DEVICES);
  for (const { handle } of devices.slice(0, excess)) {
    await signOut({ ...visit, player: owner, session: undefined }, handle);
  }
  await transactAs(visit, hash, async (transaction) => {
    const heir = await ownerIn(transaction);
    if (heir !== visit.player) {
      await joinPlayer(visit, transaction, heir, label);
    }
  });
  await finishJoining(visit);
}

/** Ends the player's codes, and gives their hashes. */
export async function dropCodes(
  visit: Visit,
  transaction: Transaction,
): Promise<string[]> {
  const hashes = await ownHashes(visit, transaction);
  for (const hash of hashes) transaction.delete(recoveryKeys.code(hash));
  if (hashes.length > 0) transaction.delete(recoveryKeys.own(visit.player));
  return hashes;
}

/** Has these codes lead to the player, as well as any that they have. */
export async function giveCodes(
  visit: Visit,
  transaction: Transaction,
  added: string[],
  latest?: Making,
): Promise<void> {
  if (added.length === 0) return;
  const { player } = visit;
  const hashes = [...await ownHashes(visit, transaction), ...added];
  for (const hash of added) {
    transaction.setForGood(
      recoveryKeys.code(hash),
      encode(CodeFormat, { player }),
    );
  }
  transaction.setForGood(
    recoveryKeys.own(player),
    encode(OwnFormat, { hashes, latest }),
  );
}
