// Some fleets are hunted by many players, once each. `name` is always what the
// kind's `fleetName` gives.

import { derivedId } from "../ids.ts";
import type { Visit } from "../services.ts";
import { keys } from "../store/keys.ts";
import type { LoadedGame, SeatedGame } from "./load.ts";
import { findOwnGame } from "./own_game.ts";

/** A fleet that many hunt. */
export interface CommonFleet {
  kind: string;
  name: string;
}

/** One id for each player and fleet is what makes it one attempt. */
export async function attemptId(
  { player, isNew, services }: Visit,
  { kind, name }: CommonFleet,
): Promise<string> {
  const adopted = isNew
    ? null
    : await services.store.get(keys.resumed(player, name));
  return String(adopted ?? derivedId(player, kind, name));
}

/** The player's attempt, if they have begun one. */
export async function findAttempt(
  visit: Visit,
  fleet: CommonFleet,
): Promise<SeatedGame | null> {
  return visit.isNew ? null : findOwnGame(visit, await attemptId(visit, fleet));
}

/**
 * Makes an attempt that came from another device the player's own, unless they
 * have one.
 */
export async function adoptAttempt(
  visit: Visit,
  { id, kind, state }: LoadedGame,
): Promise<void> {
  const name = kind.fleetName?.(state.terms.source);
  if (!name || await findAttempt(visit, { kind: kind.id, name })) return;
  await visit.services.store.transact(visit.player, (transaction) => {
    transaction.set(
      keys.resumed(visit.player, name),
      id,
      keys.resumed.lifetime,
    );
  });
}
