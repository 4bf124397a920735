import { isIP } from "node:net";
import type { Settings } from "@/server/settings.ts";

/** The address that rate limits count; for IPv6, its /64 network. */
export function clientAddress(
  settings: Settings,
  request: Request,
  peer: Deno.Addr,
): string {
  const claimed = forwarded(settings, request, peer, "for") ?? "";
  const direct = "hostname" in peer ? peer.hostname : "local";
  const address = (isIP(claimed) ? claimed : direct)
    .replace(/^::ffff:(?=\d+\.)/i, "");
  if (!address.includes(":")) return address;
  // One IPv6 subscriber has a whole /64 to pick addresses from.
  const [head, tail] = address.split("::").map((it) => it.match(/\w+/g) ?? []);
  const zeros = new Array(Math.max(0, 8 - head.length - (tail?.length ?? 0)));
  return [...head, ...zeros.fill("0"), ...tail ?? []].slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16)).join(":");
}

/** Whether the browser reached the site over https. */
export function isHttps(
  settings: Settings,
  request: Request,
  peer?: Deno.Addr,
): boolean {
  return settings.onDeploy || request.url.startsWith("https:") ||
    forwarded(settings, request, peer, "proto") === "https";
}

/** The site's origin as the browser sees it. */
export function siteOrigin(
  settings: Settings,
  request: Request,
  url: URL,
  peer: Deno.Addr,
): string {
  const scheme = isHttps(settings, request, peer) ? "https" : "http";
  const host = forwarded(settings, request, peer, "host");
  return host && URL.parse(`${scheme}://${host}`)?.origin ||
    `${scheme}://${url.host}`;
}

/** Only the last entry is the trusted proxy's own; a client wrote the rest. */
function forwarded(
  { trustProxy }: Settings,
  request: Request,
  peer: Deno.Addr | undefined,
  name: "for" | "proto" | "host",
): string | undefined {
  if (!(trustProxy ?? isLoopback(peer))) return undefined;
  return request.headers.get(`x-forwarded-${name}`)?.split(",").at(-1)?.trim();
}

function isLoopback(peer?: Deno.Addr): boolean {
  return !!peer && "hostname" in peer &&
    /^(::1$|(::ffff:)?127\.)/.test(peer.hostname);
}
