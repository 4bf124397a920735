import {
  saveSession,
  type Session,
  SessionFormat,
} from "../../server/identity/sessions.ts";
import { derivedId, randomId } from "../../server/ids.ts";
import type { Visit } from "../../server/services.ts";
import { decode } from "../../server/store/format.ts";
import { keys } from "../../server/store/keys.ts";
import type { Reader } from "../../server/store/transaction.ts";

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

/**
 * A player's devices, oldest first. One who has never linked any has none
 * listed.
 */
export async function listDevices(
  { services }: Visit,
  player: string,
): Promise<Device[]> {
  const entries = await services.store.list(
    keys.devices(player),
    2 * MAX_DEVICES,
  );
  return entries.map(({ key, value }) => {
    const session = String(key.at(-1));
    return {
      session,
      handle: derivedId(session, "device"),
      label: String(Object(value).label),
      added: Number(Object(value).added),
    };
  }).sort((a, b) => a.added - b.added);
}

/** A stored session, if there is one. */
export async function readSession(
  reader: Reader,
  id: string,
): Promise<Session | null> {
  return decode(SessionFormat, await reader.get(keys.session(id)));
}

/**
 * Makes one of the player's devices a newcomer, and withdraws any open link.
 */
export async function signOut(visit: Visit, handle: string): Promise<void> {
  const { player, services: { store, sessions } } = visit;
  const device = (await listDevices(visit, player)).find((it) =>
    it.handle === handle
  );
  if (!device) return;
  await store.transact(player, (transaction) => {
    transaction.delete([...keys.devices(player), device.session]);
    transaction.delete(keys.openLink(player));
    saveSession(transaction, device.session, {
      player: randomId(),
      wasSignedOut: true,
    });
  });
  sessions.distrust();
}

/** After an erasure: parts the devices, each of which starts afresh. */
export async function partDevices(
  { player, services }: Visit,
  devices: Device[],
): Promise<void> {
  await services.store.transact(player, async (transaction) => {
    for (const { session: id } of devices) {
      const { wasSignedOut } = await readSession(transaction, id) ?? {};
      if (wasSignedOut) {
        saveSession(transaction, id, { player: randomId(), wasSignedOut });
      } else transaction.delete(keys.session(id));
    }
  });
  services.sessions.distrust();
}
