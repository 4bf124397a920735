import * as v from "valibot";
import { readSession, saveSession } from "../../server/identity/sessions.ts";
import { derivedId, isId } from "../../server/ids.ts";
import { mergePlayer } from "../../server/player/merge.ts";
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
import { LINK_MINUTES, linkKeys, listDevices, MAX_DEVICES } from "./devices.ts";

const LINK_MS = linkKeys.link.lifetime;

const LinkFormat = defineFormat(1, {
  player: v.string(),
  until: time,
  /** Who has used it, so that their repeat of the press can finish the work. */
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
  const { player, secret, key, session, services: { store, now } } = visit;
  if ((await listDevices(visit, player)).length >= MAX_DEVICES) {
    throw new Refusal({ reason: "too_many_devices", count: MAX_DEVICES });
  }
  const token = derivedId(secret, "link", key);
  await store.transact(player, async (transaction) => {
    if (await transaction.get(linkKey(token))) return;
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
    await assign(visit, transaction, session, player, label);
  });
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
  const { player, used } = await findLink(visit, token, visit.services.store);
  if (used) return "used";
  return player === visit.player ? "own" : "other";
}

/** Makes this browser, with all that it has played, the link's player. */
export async function useLink(
  visit: DeviceVisit,
  token: string,
  label: string,
): Promise<void> {
  const { session, services: { store, sessions } } = visit;
  const { player, used } = await store.transact(token, async (transaction) => {
    const link = await findLink(visit, token, transaction);
    if (link.used || link.player === visit.player) return link;
    const spent = { ...link, used: { session, player: visit.player } };
    transaction.set(linkKey(token), encode(LinkFormat, spent), LINK_MS);
    // The browsers that shared this one's games come along with them.
    const companions = (await listDevices(visit, visit.player)).map((it) =>
      it.session
    );
    for (const id of new Set([session, ...companions])) {
      await assign(visit, transaction, id, link.player, label);
    }
    return spent;
  });
  sessions.distrust();
  if (used) await mergePlayer({ ...visit, player: used.player }, player);
}

/** Deletes the player's latest link, used or not. */
export function forgetLink({ player, services }: Visit): Promise<void> {
  return services.store.transact(player, async (transaction) => {
    const { link } = Object(await transaction.get(linkKeys.latest(player)));
    if (!link) return;
    transaction.delete(linkKeys.link(link));
    transaction.delete(linkKeys.latest(player));
  });
}

async function findLink(
  visit: DeviceVisit,
  token: string,
  reader: Reader,
): Promise<ValueOf<typeof LinkFormat>> {
  const link = isId(token)
    ? decode(LinkFormat, await reader.get(linkKey(token)))
    : null;
  const isGood = link && link.until > visit.services.now() &&
    (link.used
      ? link.used.session === visit.session || link.player === visit.player
      : Object(await reader.get(linkKeys.latest(link.player))).link ===
        derivedId(token));
  if (!isGood) {
    throw new Refusal({ reason: "not_found.link", minutes: LINK_MINUTES });
  }
  return link;
}

async function assign(
  visit: Visit,
  transaction: Transaction,
  id: string,
  player: string,
  label: string,
): Promise<void> {
  const session = await readSession(transaction, id);
  const device = session?.device ?? { label, added: visit.services.now() };
  saveSession(transaction, id, { ...session, player, device });
}

/** The store holds only a hash, as a link is as good as a cookie. */
function linkKey(token: string): Deno.KvKey {
  return linkKeys.link(derivedId(token));
}
