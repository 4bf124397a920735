import * as v from "valibot";
import { readSession, transactAs } from "../../server/identity/sessions.ts";
import { derivedId, isId } from "../../server/ids.ts";
import { identify } from "../../server/player/identify.ts";
import { beginMerge } from "../../server/player/merge.ts";
import { Refusal } from "../../server/refusal.ts";
import type { Visit } from "../../server/services.ts";
import {
  decode,
  defineFormat,
  encode,
  time,
  type ValueOf,
} from "../../server/store/format.ts";
import type { Reader, Transaction } from "../../server/store/transaction.ts";
import { readTotals } from "../record/totals.ts";
import {
  assignDevice,
  LINK_MINUTES,
  linkKeys,
  listDevices,
  MAX_DEVICES,
} from "./devices.ts";

const LINK_MS = linkKeys.link.lifetime;

const LinkFormat = defineFormat(1, {
  player: v.string(),
  until: time,
  /** Who has used it, so that their repeat of the press succeeds. */
  used: v.optional(v.looseObject({ session: v.string(), player: v.string() })),
});

/** A visit, with the browser that it comes from. */
export interface DeviceVisit extends Visit {
  session: string;
  secret: string;
}

/** Makes the token of a link, in place of any earlier one. */
export async function makeLink(
  visit: DeviceVisit,
  label: string,
): Promise<string> {
  const { player, secret, key, session, address, services: { limits, now } } =
    visit;
  refuseIfTooMany((await listDevices(visit, player)).length + 1);
  const token = derivedId(secret, "link", key);
  await transactAs(visit, player, async (transaction) => {
    if (await transaction.get(linkKey(token))) return;
    limits.countNewRecord(address);
    transaction.set(
      linkKey(token),
      encode(LinkFormat, { player, until: now() + LINK_MS }),
      LINK_MS,
    );
    transaction.set(
      linkKeys.latest(player),
      { link: derivedId(token) },
      LINK_MS,
    );
    await assignDevice(visit, transaction, session, player, label);
  });
  visit.services.sessions.distrust();
  return token;
}

/**
 * Whose a link is, to this visitor. It changes nothing, as chat apps fetch
 * links.
 */
export async function readLink(
  visit: DeviceVisit,
  token: string,
): Promise<"own" | "used" | "other"> {
  return (await findLink(visit, token, visit.services.store)).whose;
}

/** Makes this browser, with all that it has played, the link's player. */
export async function useLink(
  visit: DeviceVisit,
  token: string,
  label: string,
): Promise<void> {
  const { session, player } = visit;
  await transactAs(visit, token, async (transaction) => {
    const { link, whose } = await findLink(visit, token, transaction);
    if (whose !== "other") return;
    await joinPlayer(visit, transaction, link.player, label);
    transaction.set(
      linkKey(token),
      encode(LinkFormat, { ...link, used: { session, player } }),
      LINK_MS,
    );
    transaction.set(
      linkKeys.latest(link.player),
      { link: derivedId(token) },
      LINK_MS,
    );
  });
  await finishJoining(visit);
}

/**
 * Makes this browser, with all that it has played, another player. Call
 * `finishJoining` once the transaction has been committed.
 */
export async function joinPlayer(
  visit: DeviceVisit,
  transaction: Transaction,
  heir: string,
  label: string,
): Promise<void> {
  const { session, player } = visit;
  // Totals that cannot be read cannot be added up, so then nothing is begun.
  for (const it of [player, heir]) await readTotals(transaction, it);
  await retireLink(transaction, player, heir);
  // The browsers that shared this one's games come along with them.
  const coming = new Set([
    session,
    ...(await listDevices(visit, player)).map((it) => it.session),
  ]);
  refuseIfTooMany(coming.size + (await listDevices(visit, heir)).length);
  for (const id of coming) {
    const stillOurs = id === session ||
      (await readSession(transaction, id))?.player === player;
    if (stillOurs) await assignDevice(visit, transaction, id, heir, label);
  }
  beginMerge(transaction, player, heir);
}

/**
 * Has the request go on as the player whom it has joined, with their games
 * brought over.
 */
export async function finishJoining(visit: DeviceVisit): Promise<void> {
  visit.services.sessions.distrust();
  await identify(visit, true);
}

/** Deletes the player's latest link, used or not. */
export function forgetLink({ player, services }: Visit): Promise<void> {
  return services.store.transact(player, async (transaction) => {
    const { link } = Object(await transaction.get(linkKeys.latest(player)));
    if (!link) return;
    transaction.delete(linkKeys.latest(player));
    transaction.delete(linkKeys.link(link));
  });
}

/**
 * Hands a player's latest link to their heir, as one that is spent. So if two
 * devices use each other's links at once, the second finds its work done.
 */
async function retireLink(
  transaction: Transaction,
  player: string,
  heir: string,
): Promise<void> {
  const { link } = Object(await transaction.get(linkKeys.latest(player)));
  if (!link) return;
  transaction.delete(linkKeys.latest(player));
  const stored = decode(LinkFormat, await transaction.get(linkKeys.link(link)));
  if (stored) {
    transaction.set(
      linkKeys.link(link),
      encode(LinkFormat, { player: heir, until: stored.until }),
      LINK_MS,
    );
  }
}

async function findLink(
  visit: DeviceVisit,
  token: string,
  reader: Reader,
): Promise<
  { link: ValueOf<typeof LinkFormat>; whose: "own" | "used" | "other" }
> {
  const link = isId(token)
    ? decode(LinkFormat, await reader.get(linkKey(token)))
    : null;
  if (link && link.until > visit.services.now()) {
    const latest = Object(await reader.get(linkKeys.latest(link.player)));
    if (!link.used && latest.link === derivedId(token)) {
      return { link, whose: link.player === visit.player ? "own" : "other" };
    }
    if (
      link.used?.session === visit.session ||
      link.player === visit.player
    ) return { link, whose: "used" };
  }
  throw new Refusal({ reason: "not_found.link", minutes: LINK_MINUTES });
}

function refuseIfTooMany(devices: number): void {
  if (devices > MAX_DEVICES) {
    throw new Refusal({ reason: "too_many_devices", count: MAX_DEVICES });
  }
}

/** The store holds only a hash, as a link is as good as a cookie. */
function linkKey(token: string): Deno.KvKey {
  return linkKeys.link(derivedId(token));
}
