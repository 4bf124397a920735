// A browser's storage holds things such as a Solitaire's marks, which belong to
// one player. A cookie that script can read names that owner, and changes when
// the browser becomes somebody else's: with a new session, an erasure here or on
// a linked device, or a sign-out. Linking does not change it, since the person
// stays the same. `browser/storage.ts` is the other side.

import { OWNER_COOKIE } from "@/browser/update.ts";
import { wantsPage } from "@/server/http/accept.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";
import { wouldCarryCookie } from "@/server/http/cross_site.ts";
import { derivedId } from "@/server/ids.ts";
import { identify } from "@/server/player/identify.ts";

const LINKED = ".linked";

/** Sets `state.owner`, and the cookie if it is out of date. */
export async function followOwner({ req, state }: RouteContext): Promise<void> {
  const cookie = state.cookies[OWNER_COOKIE] ?? "";
  const wasLinked = cookie.endsWith(LINKED);
  state.owner = cookie.split(".")[0];
  if (!wasLinked && !wantsPage(req)) return;
  if (state.isNew) {
    if (wouldCarryCookie(req, state.origin)) changeOwner(state);
    return;
  }
  // What this process remembers of the session may be from just before it was linked.
  if (wasLinked && !state.isLinked) await identify(state);
  if (wasLinked && !state.isLinked) changeOwner(state);
  else if (state.isLinked && !wasLinked) {
    state.newCookies[OWNER_COOKIE] = state.owner + LINKED;
  }
}

/** Makes the browser drop what it has stored. Requests that race agree on the new owner. */
export function changeOwner(state: RequestState): void {
  state.owner = derivedId(state.secret, "owner", state.owner ?? "").slice(0, 8);
  state.newCookies[OWNER_COOKIE] = state.owner;
}
