// A daily board and a challenge are one thing: a fleet that many hunt, once
// each.
import type { Command } from "../../engine/match/commands.ts";
import type { Source } from "../../engine/match/terms.ts";
import { DAY, GAME_DAYS } from "../days.ts";
import { derivedId } from "../ids.ts";
import type { Visit } from "../services.ts";
import { keys } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { act, type Outcome } from "./act.ts";
import type { LoadedGame, SeatedGame } from "./load.ts";
import { findOwnGame } from "./own_game.ts";
import type { Setup } from "./setup.ts";

/** A fleet that many hunt. */
export type SharedFleet = Extract<Source, { kind: "daily" | "challenge" }>;

/** Whether a game is an attempt at a shared fleet. */
export function isShared(source: Source): source is SharedFleet {
  return source.kind === "daily" || source.kind === "challenge";
}

/** One id for each player and fleet is what makes it one attempt. */
export async function attemptId(
  { player, isNew, services }: Visit,
  fleet: SharedFleet,
): Promise<string> {
  const adopted = isNew
    ? null
    : await services.store.get(keys.current(player, nameOf(fleet)));
  return String(adopted ?? derivedId(player, fleet.kind, nameOf(fleet)));
}

/** The player's attempt, if they have begun one. */
export async function findAttempt(
  visit: Visit,
  fleet: SharedFleet,
): Promise<SeatedGame | null> {
  return visit.isNew ? null : findOwnGame(visit, await attemptId(visit, fleet));
}

/** Resumes the player's attempt, or else starts it from `setup`. */
export async function playAttempt(
  visit: Visit,
  fleet: SharedFleet,
  commands: Command[],
  setup: (transaction: Transaction) => Promise<Setup>,
): Promise<Outcome> {
  return act(visit, await attemptId(visit, fleet), commands, setup);
}

/**
 * Makes an attempt that came from another device the player's own, unless they
 * have one.
 */
export async function adoptAttempt(
  visit: Visit,
  { id, state: { terms: { source } } }: LoadedGame,
): Promise<void> {
  if (!isShared(source) || await findAttempt(visit, source)) return;
  await visit.services.store.transact(visit.player, (transaction) => {
    transaction.set(
      keys.current(visit.player, nameOf(source)),
      id,
      GAME_DAYS * DAY,
    );
  });
}

function nameOf(fleet: SharedFleet): string {
  return fleet.kind === "daily" ? fleet.date : fleet.code;
}
