import {
  linkedSessions,
  readSession,
  saveSession,
  transactAs,
} from "../../server/identity/sessions.ts";
import { derivedId, randomId } from "../../server/ids.ts";
import type { Visit } from "../../server/services.ts";
import { ifReadable } from "../../server/store/format.ts";
import { keyKind } from "../../server/store/key_kind.ts";
import { keys } from "../../server/store/keys.ts";
import type { Transaction } from "../../server/store/transaction.ts";
import { unsubscribe } from "../notifications/subscriptions.ts";

/** How many devices one player can have. */
export const MAX_DEVICES = 20;

const BROWSERS = {
  "Edg": "Edge",
  "Firefox": "Firefox",
  "Chrome": "Chrome",
  "CriOS": "Chrome",
  "Safari": "Safari",
};
const SYSTEMS = {
  "iPhone": "iPhone",
  "iPad": "iPad",
  "Android": "Android",
  "Windows": "Windows",
  "Mac": "Mac",
  "Linux": "Linux",
};

/** One of a player's devices. */
export interface Device {
  session: string;
  /** What pages and forms call it; a session's id can be a player's. */
  handle: string;
  label: string;
  added: number;
}

/** "Firefox, Android": enough to tell a player's devices apart, and no more. */
export function deviceLabel(userAgent: string | null): string {
  return [BROWSERS, SYSTEMS]
    .flatMap((names) =>
      Object.entries(names).find(([mark]) => userAgent?.includes(mark))?.[1] ??
        []
    )
    .join(", ");
}

/** How long a link to another device is good for. */
export const LINK_MINUTES = 10;

/** A link by its token's hash, and a player's latest. */
export const linkKeys = {
  link: keyKind("link *", LINK_MINUTES * 60_000),
  latest: keyKind("visitor * link", LINK_MINUTES * 60_000),
};

/** A player's devices, oldest first. */
export async function listDevices(
  { services }: Visit,
  player: string,
): Promise<Device[]> {
  return (await linkedSessions(services.store, player)).map((it) => ({
    ...it,
    handle: derivedId(it.session, "device"),
  }));
}

/**
 * Makes one of the player's devices a newcomer, and withdraws any open link.
 */
export async function signOut(visit: Visit, handle: string): Promise<void> {
  const { player, services: { sessions } } = visit;
  await transactAs(visit, player, async (transaction) => {
    const device = (await listDevices(visit, player)).find((it) =>
      it.handle === handle
    );
    if (!device) return;
    transaction.delete(keys.linked(player, device.session));
    transaction.delete(linkKeys.latest(player));
    await ifReadable(unsubscribe(transaction, player, device.session));
    saveSession(transaction, device.session, {
      player: randomId(),
      wasSignedOut: true,
    });
  });
  sessions.distrust();
}

/** Gives a session to a player, as one of their listed devices. */
export async function assignDevice(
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
