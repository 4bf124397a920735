// What script stores in a browser belongs to one player. The server changes a
// cookie when the browser becomes somebody else's, and then all of it goes.

import { OWNER_COOKIE } from "@/browser/update.ts";

const OWNER_KEY = "battleship-owner";

let ownerAtLoad: string | undefined;

function currentOwner(): string {
  const cookie = document.cookie.split("; ").find((it) =>
    it.startsWith(`${OWNER_COOKIE}=`)
  );
  return cookie?.split(/[=.]/)[1] ?? "";
}

/** Whose this page is. What it sends late says so, in case that has changed. */
export function pageOwner(): string {
  return ownerAtLoad ??= currentOwner();
}

export function hasOwnerChanged(): boolean {
  return pageOwner() !== currentOwner();
}

/**
 * Runs an action on the browser's storage. Returns undefined if this page is an
 * earlier player's, or if storage is blocked, in which case merely reading
 * `localStorage` throws.
 */
export function withStorage<Result>(
  action: (storage: Storage) => Result,
  kind: "localStorage" | "sessionStorage" = "localStorage",
): Result | undefined {
  try {
    const [storage, owner] = [globalThis[kind], currentOwner()];
    if ((storage.getItem(OWNER_KEY) ?? "") !== owner) {
      storage.clear();
      storage.setItem(OWNER_KEY, owner);
    }
    return owner === pageOwner() ? action(storage) : undefined;
  } catch {
    return undefined;
  }
}
