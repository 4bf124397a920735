import { linkedSessions } from "@/server/identity/sessions.ts";
import { derivedId } from "@/server/ids.ts";
import type { RequestContext } from "@/server/services.ts";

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

export interface Device {
  session: string;
  /**
   * Its id in pages and forms. The session id is secret: it may be a player id.
   */
  handle: string;
  label: string;
  added: number;
}

/**
 * A rough label such as "Firefox, Android", to tell a player's devices apart.
 */
export function deviceLabel({ headers }: Request): string {
  const userAgent = headers.get("user-agent");
  return [BROWSERS, SYSTEMS]
    .flatMap((names) =>
      Object.entries(names).find(([keyword]) => userAgent?.includes(keyword))
        ?.[1] ??
        []
    )
    .join(", ");
}

/** A player's devices, oldest first. */
export async function listDevices(
  { services }: RequestContext,
  player: string,
): Promise<Device[]> {
  return (await linkedSessions(services.store, player)).map((it) => ({
    ...it,
    handle: derivedId(it.session, "device"),
  }));
}
