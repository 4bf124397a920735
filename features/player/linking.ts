import * as v from "valibot";
import { unsubscribe } from "@/features/online/mod.ts";
import { listDevices, MAX_DEVICES } from "@/features/player/devices.ts";
import { readTotals } from "@/features/player/totals.ts";
import { NEW_RECORDS } from "@/server/http/rate_limits.ts";
import { saveSession, transactAs } from "@/server/identity/sessions.ts";
import { derivedId, isId, randomId } from "@/server/ids.ts";
import { identify } from "@/server/player/identify.ts";
import { beginMerge, finalIdOf } from "@/server/player/merge.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext, Services } from "@/server/services.ts";
import { defineFormat, ifReadable, time } from "@/server/store/format.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";
import { type Reader, Transaction } from "@/server/store/transaction.ts";

/** How long a link to another device can be used. */
export const LINK_MINUTES = 10;

/** By a hash of the token, because a link is worth as much as a cookie. */
export const linkTable = defineTable(
  "link *",
  LINK_MINUTES * 60_000,
  defineFormat(1, {
    player: v.string(),
    until: time,
    /** Who has used it, so that the same request can be repeated. */
    used: v.optional(
      v.looseObject({ session: v.string(), player: v.string() }),
    ),
  }),
);

/**
 * By player: the hash of their latest link, which is the only one that works.
 */
export const latestLinkTable = defineTable<{ link: string }>(
  "visitor * link",
  linkTable.lifetime,
);

/** By player and hash: every link that names them, so that erasing finds it. */
export const ownLinksTable = defineTable(
  "visitor * links *",
  linkTable.lifetime,
);

export function saveLink(
  transaction: Transaction,
  hash: string,
  link: ValueOf<typeof linkTable>,
): void {
  transaction.set(linkTable(hash), link);
  transaction.set(ownLinksTable(link.player, hash), {});
}

const GAMES_COMPARED = 1000;

/** A request context that includes the browser's session and cookie. */
export interface DeviceContext extends RequestContext {
  session: string;
  secret: string;
}

/**
 * Makes a link for another device and returns its token. It replaces any
 * earlier link.
 */
export async function makeLink(
  context: DeviceContext,
  label: string,
): Promise<string> {
  const { player, secret, session, address } = context;
  const { limits, now } = context.services;
  refuseIfTooMany((await listDevices(context, player)).length + 1);
  const token = derivedId(secret, "link", context.idempotencyKey);
  await transactAs(context, latestLinkTable(player), async (transaction) => {
    if (await transaction.get(linkTable(derivedId(token)))) return;
    limits.count(NEW_RECORDS, address);
    saveLink(transaction, derivedId(token), {
      player,
      until: now() + linkTable.lifetime,
    });
    transaction.set(latestLinkTable(player), { link: derivedId(token) });
    await assignDevice(context, transaction, session, player, label);
  });
  context.services.sessions.clearCache();
  return token;
}

/**
 * Says whether a link is the player's own, already used, or somebody else's. It
 * writes nothing, because chat apps fetch links to preview them.
 */
export async function readLink(
  context: DeviceContext,
  token: string,
): Promise<"own" | "used" | "other"> {
  return (await findLink(context, token, context.services.store)).whose;
}

/** Uses a link: this browser's player and the link's maker become one. */
export async function useLink(
  context: DeviceContext,
  token: string,
  label: string,
): Promise<void> {
  const { session, player } = context;
  const key = linkTable(derivedId(token));
  await transactAs(context, key, async (transaction) => {
    const { link, whose } = await findLink(context, token, transaction);
    if (whose !== "other") return;
    const merged = await joinPlayer(
      context,
      transaction,
      link.player,
      label,
      "longer history",
    );
    if (!merged) throw noSuchLink();
    saveLink(transaction, derivedId(token), {
      ...link,
      player: merged,
      used: { session, player },
    });
    transaction.set(latestLinkTable(merged), { link: derivedId(token) });
  });
  await finishJoining(context);
}

/**
 * Starts merging this browser's player with another, and returns the id that
 * both will have, or undefined if the other is being erased. Call
 * `finishJoining` once the transaction has been committed. A generated name and
 * face follow from the id, and `keeper` says whose stay.
 */
export async function joinPlayer(
  context: DeviceContext,
  transaction: Transaction,
  invitedBy: string,
  label: string,
  keeper: "the other" | "longer history",
): Promise<string | undefined> {
  const { session, player, services: { store } } = context;
  if (await transaction.get(tables.leaving(player))) {
    throw new Refusal({ reason: "busy.player" });
  }
  const other = await finalIdOf(transaction, invitedBy);
  if (!other || other === player) return other;
  // Reading both totals refuses the merge at once if either is damaged.
  for (const it of [player, other]) await readTotals(store, it);
  const [own, theirs] = await Promise.all(
    [player, other].map((it) => listDevices(context, it)),
  );
  refuseIfTooMany(Math.max(1, own.length) + theirs.length);
  const keepsOwnId = keeper === "longer history" &&
    await hasLongerHistory(context.services, player, other);
  const [source, target] = keepsOwnId ? [other, player] : [player, other];
  await retireLink(transaction, source, target);
  await assignDevice(context, transaction, session, target, label);
  beginMerge(transaction, source, target);
  return target;
}

/** Switches the request to its new player, and finishes the merge. */
export async function finishJoining(context: DeviceContext): Promise<void> {
  context.services.sessions.clearCache();
  await identify(context);
}

/** Deletes the player's latest link, used or not. */
export function forgetLink(
  { player, services }: RequestContext,
): Promise<void> {
  return services.store.transact(
    latestLinkTable(player),
    async (transaction) => {
      const { link } = await transaction.get(latestLinkTable(player)) ?? {};
      if (!link) return;
      transaction.delete(latestLinkTable(player));
      transaction.delete(linkTable(link));
    },
  );
}

/**
 * Gives a player's latest link to the merge target, and makes it unusable. If
 * two devices use each other's links at once, the second then sees its own.
 */
async function retireLink(
  transaction: Transaction,
  player: string,
  target: string,
): Promise<void> {
  const { link } = await transaction.get(latestLinkTable(player)) ?? {};
  if (!link) return;
  transaction.delete(latestLinkTable(player));
  const stored = await transaction.get(linkTable(link));
  if (stored) {
    saveLink(transaction, link, { player: target, until: stored.until });
  }
}

async function findLink(
  context: DeviceContext,
  token: string,
  reader: Reader,
): Promise<
  { link: ValueOf<typeof linkTable>; whose: "own" | "used" | "other" }
> {
  const link = isId(token)
    ? await reader.get(linkTable(derivedId(token)))
    : null;
  if (link && link.until > context.services.now()) {
    const latest = await reader.get(latestLinkTable(link.player));
    if (!link.used && latest?.link === derivedId(token)) {
      return { link, whose: link.player === context.player ? "own" : "other" };
    }
    if (
      link.used?.session === context.session ||
      link.player === context.player
    ) return { link, whose: "used" };
  }
  throw noSuchLink();
}

function refuseIfTooMany(devices: number): void {
  if (devices > MAX_DEVICES) {
    throw new Refusal({ reason: "too_many_devices", count: MAX_DEVICES });
  }
}

/** Signs one of the player's devices out, and cancels any open link. */
export async function signOut(
  context: RequestContext,
  handle: string,
): Promise<void> {
  const { player, services: { sessions } } = context;
  await transactAs(context, latestLinkTable(player), async (transaction) => {
    const device = (await listDevices(context, player)).find((it) =>
      it.handle === handle
    );
    const session = device &&
      await transaction.get(tables.session(device.session));
    if (!device || session?.player !== player || session.isErasing) return;
    transaction.delete(tables.devices(player, device.session));
    transaction.delete(latestLinkTable(player));
    await ifReadable(unsubscribe(transaction, player, device.session));
    saveSession(transaction, device.session, {
      player: randomId(),
      wasSignedOut: true,
    });
  });
  sessions.clearCache();
}

/** Gives a session to a player, as one of their listed devices. */
export async function assignDevice(
  context: RequestContext,
  transaction: Transaction,
  id: string,
  player: string,
  label: string,
): Promise<void> {
  const session = await transaction.get(tables.session(id));
  const device = session?.device ?? { label, added: context.services.now() };
  saveSession(transaction, id, { ...session, player, device });
}

/** What has been finished decides, and then how many games have been begun. */
async function hasLongerHistory(
  { store, features }: Services,
  ...players: [string, string]
): Promise<boolean> {
  const [own, other] = await Promise.all(players.map(async (player) => {
    const lengths = await Promise.all(
      features.map((it) => it.player?.historyLength?.(store, player) ?? 0),
    );
    return {
      finished: lengths.reduce((sum, it) => sum + it),
      begun: (await store.list(tables.games(player), GAMES_COMPARED)).length,
    };
  }));
  return (own.finished - other.finished || own.begun - other.begun) > 0;
}

function noSuchLink(): Refusal {
  return new Refusal({ reason: "not_found.link", minutes: LINK_MINUTES });
}
