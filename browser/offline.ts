// What the pages do so that the site is of some use with no connection.

import { pageOwner, withStorage } from "@/browser/storage.ts";
import { timeout } from "@/browser/timeout.ts";

const UNSENT_KEY = "battleship-unsent";
const TIMEOUT_MS = 10_000;

/** Starts the service worker, which keeps a copy of the offline page. */
export function keepOfflinePage(): void {
  // It is refused in some private windows, where the site works without it.
  navigator.serviceWorker?.register("/notices.js")
    .then(async () =>
      (await navigator.serviceWorker.ready).active?.postMessage("copy")
    )
    .catch(() => {});
}

/** Posts a form now, or else from a later page. If a form is already waiting for this address, that one is sent instead. */
export async function sendWhenOnline(
  url: string,
  fields: Record<string, string>,
): Promise<void> {
  const body = readUnsent()[url] ??
    String(new URLSearchParams({ ...fields, owner: pageOwner() }));
  changeUnsent((unsent) => unsent[url] = body);
  await send(url, body);
}

/** Whether any form is waiting for a connection, or with `containing`, one that has this text. */
export function hasUnsent(containing = ""): boolean {
  return Object.values(readUnsent()).some((it) => it.includes(containing));
}

/** Posts the forms that are waiting, and says whether any has arrived. */
export async function sendUnsent(): Promise<boolean> {
  const results = await Promise.all(
    Object.entries(readUnsent()).map(([url, body]) => send(url, body)),
  );
  return results.includes(true);
}

async function send(url: string, body: string): Promise<boolean> {
  const answer = await fetch(url, {
    method: "POST",
    body: new URLSearchParams(body),
    headers: { accept: "application/json" },
    signal: timeout(TIMEOUT_MS),
    keepalive: true,
  }).catch(() => undefined);
  if (!answer || answer.status >= 500 || answer.status === 429) return false;
  changeUnsent((unsent) => delete unsent[url]);
  return answer.ok;
}

function readUnsent(): Record<string, string> {
  return withStorage((it) => JSON.parse(it.getItem(UNSENT_KEY) ?? "{}")) ?? {};
}

function changeUnsent(
  change: (unsent: Record<string, string>) => unknown,
): void {
  const unsent = readUnsent();
  change(unsent);
  withStorage((it) => it.setItem(UNSENT_KEY, JSON.stringify(unsent)));
}
