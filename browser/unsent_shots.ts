// Shots that are still queued when a page is left wait in the tab's storage, and
// are sent when their game is opened again. Their keys make a repeat harmless.

import { enqueue } from "@/browser/outbox.ts";
import { outbox, pageState, type PendingRequest } from "@/browser/signals.ts";
import { withStorage } from "@/browser/storage.ts";

const STORAGE_KEY = "battleship-unsent-shots";
// After this long, the player would no longer expect them to land.
const KEPT_MS = 5 * 60_000;

interface UnsentShots {
  at: number;
  addresses: string[];
  shots: (Pick<PendingRequest, "url" | "cells"> & { fields: string })[];
}

export function keepUnsentShots(): void {
  const shots = outbox.peek().flatMap(({ url, cells, body }) =>
    body?.has("target") || body?.has("fire")
      ? [{ url, cells, fields: String(body) }]
      : []
  );
  if (shots.length === 0) return;
  const unsent: UnsentShots = {
    at: Date.now(),
    addresses: addressesOfPage(),
    shots,
  };
  withStorage(
    (it) => it.setItem(STORAGE_KEY, JSON.stringify(unsent)),
    "sessionStorage",
  );
}

export function resendUnsentShots(): void {
  for (const { fields, ...shot } of takeUnsentShots()) {
    enqueue({ ...shot, body: new URLSearchParams(fields), press: fields });
  }
}

/** Takes this game's shots out of the storage. */
export function takeUnsentShots(): UnsentShots["shots"] {
  return withStorage((storage) => {
    const unsent: UnsentShots | null = JSON.parse(
      storage.getItem(STORAGE_KEY)!,
    );
    if (!unsent?.addresses.some((it) => addressesOfPage().includes(it))) return;
    storage.removeItem(STORAGE_KEY);
    return Date.now() - unsent.at < KEPT_MS ? unsent.shots : [];
  }, "sessionStorage") ?? [];
}

/** The front page and a game's own address can show the same game. */
function addressesOfPage(): string[] {
  return [
    location.pathname,
    pageState.peek()?.url?.split("?")[0] ?? location.pathname,
  ];
}
