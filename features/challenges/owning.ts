// What the owner of a challenge can do.
import { aliasOf } from "../../engine/match/project.ts";
import { DAY, GAME_DAYS } from "../../server/days.ts";
import { act, type Outcome } from "../../server/games/act.ts";
import { noSuchGame, type SeatedGame } from "../../server/games/load.ts";
import { friendlySeat } from "../../server/identity/profile.ts";
import { Refusal } from "../../server/refusal.ts";
import type { Visit } from "../../server/services.ts";
import { formatFleet } from "../../server/store/game_text.ts";
import { keys } from "../../server/store/keys.ts";
import { drawCode } from "./codes.ts";
import { findChallenge, removeEntry, saveChallenge } from "./entries.ts";
import type { Challenge } from "./format.ts";

/** How many challenges one player can have at a time. */
export const MAX_CHALLENGES = 200;

const KEYS_PER_COMMIT = 200;

/**
 * Makes a challenge of a finished hunt's fleet, or of a draft's, and gives its
 * code. Codes are drawn from the game's id, so a repeat finds the same one,
 * even when the draft is gone.
 */
export async function makeChallenge(
  visit: Visit,
  id: string,
  game: SeatedGame | null,
): Promise<string> {
  const { player, services, services: { store, secret } } = visit;
  const random = await secret.randomFor(`challenge ${id}`);
  while (true) {
    const code = drawCode(random);
    const isOwn = await store.transact(code, async (transaction) => {
      const existing = await findChallenge(services, transaction, code);
      if (existing) return existing.game === id && existing.owner === player;
      if (!game) throw noSuchGame(visit);
      const challenge = await challengeOf(visit, game);
      saveChallenge(services, transaction, code, challenge);
      transaction.set(
        [...keys.ownChallenges(player), code],
        {},
        GAME_DAYS * DAY,
      );
      return true;
    });
    if (isOwn) return code;
  }
}

/**
 * Notes in a game that it has become a challenge. A draft has then done its
 * job.
 */
export function markChallenged(
  visit: Visit,
  { id, state }: SeatedGame,
  code: string,
): Promise<Outcome> {
  return act(visit, id, [
    { type: "challenge", code },
    ...state.terms.source.kind === "draft" ? [{ type: "vacate" } as const] : [],
  ]);
}

/** The codes of the player's challenges. */
export async function ownCodes({ services, player }: Visit): Promise<string[]> {
  const entries = await services.store.list(
    keys.ownChallenges(player),
    2 * MAX_CHALLENGES,
  );
  return entries.map(({ key }) => String(key.at(-1)));
}

/** Closes a challenge, or removes the entry at this place. */
export function manageChallenge(
  { services, player }: Visit,
  code: string,
  place?: string,
): Promise<void> {
  return services.store.transact(code, async (transaction) => {
    const challenge = await findChallenge(services, transaction, code);
    if (challenge?.owner !== player) {
      throw new Refusal({ reason: "not_found.owner" });
    }
    if (place) return removeEntry(services, transaction, code, place);
    const closed = { ...challenge, isClosed: true };
    saveChallenge(services, transaction, code, closed);
  });
}

/** Deletes the player's challenges with all their entries. */
export async function eraseChallenges(visit: Visit): Promise<void> {
  const { store } = visit.services;
  for (const code of await ownCodes(visit)) {
    // The challenge goes first, so that no entry can follow.
    let doomed = [keys.challenge(code)];
    while (doomed.length > 0) {
      await store.transact(
        code,
        (transaction) => doomed.forEach((key) => transaction.delete(key)),
      );
      doomed = (await store.list(keys.entries(code), KEYS_PER_COMMIT)).map((
        { key },
      ) => key);
    }
  }
}

/** Gives the player's challenges to another. */
export async function handOverChallenges(
  visit: Visit,
  owner: string,
): Promise<void> {
  const { services } = visit;
  for (const code of await ownCodes(visit)) {
    await services.store.transact(code, async (transaction) => {
      const challenge = await findChallenge(services, transaction, code);
      if (!challenge) return;
      saveChallenge(services, transaction, code, { ...challenge, owner });
      transaction.set(
        [...keys.ownChallenges(owner), code],
        {},
        challenge.ends - services.now(),
      );
    });
  }
}

async function challengeOf(
  visit: Visit,
  { id, stored, state: { terms, phase, sides } }: SeatedGame,
): Promise<Challenge> {
  const isDraft = terms.source.kind === "draft";
  if (!isDraft && terms.turns !== "solo") {
    throw new Refusal({ reason: "no_challenge.duel" });
  }
  if (terms.source.kind === "ghost") {
    throw new Refusal({ reason: "no_challenge.ghost" });
  }
  if (!isDraft && phase.is !== "over") {
    throw new Refusal({ reason: "game_not_over.challenge" });
  }
  if ((await ownCodes(visit)).length >= MAX_CHALLENGES) {
    throw new Refusal({
      reason: "no_challenge.tooMany",
      count: MAX_CHALLENGES,
    });
  }
  const { shots, hintedAt } = sides[0].facts;
  const isScore = phase.is === "over" && phase.winner === 0 &&
    hintedAt === undefined;
  return {
    owner: visit.player,
    alias: aliasOf(visit.player),
    name: (await friendlySeat(visit)).name,
    game: id,
    rules: stored.terms.rules,
    fleet: formatFleet(sides[isDraft ? 0 : 1].layout),
    toBeat: isScore ? shots.length : undefined,
    ends: visit.services.now() + GAME_DAYS * DAY,
    isDaily: terms.source.kind === "daily",
    isClosed: false,
    entries: 0,
    searched: new Array(terms.rules.size ** 2).fill(0),
  };
}
