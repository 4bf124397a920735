// Making, taking, closing and deleting challenges.

import { aliasOf } from "@/engine/match/project.ts";
import {
  listEntries,
  MAX_ENTRIES,
  removeEntry,
} from "@/features/challenges/entries.ts";
import { ATTEMPT, attemptFleet, DRAFT } from "@/features/challenges/kind.ts";
import { challengeAt } from "@/features/challenges/queries.ts";
import {
  authoredCodes,
  authoredTable,
  type Challenge,
  CHALLENGE_CODES,
  challengeTable,
  entryTable,
  findChallenge,
  MAX_CHALLENGES,
  saveChallenge,
} from "@/features/challenges/store.ts";
import { boardOf, DAILY, flagFleetSeen } from "@/features/daily/mod.ts";
import { formatName } from "@/messages/player_names.ts";
import { english } from "@/messages/translator.ts";
import { readCode } from "@/server/codes.ts";
import { DAY, GAME_DAYS } from "@/server/days.ts";
import type { Removable } from "@/server/feature.ts";
import { act, type Outcome } from "@/server/games/act.ts";
import { attemptId } from "@/server/games/attempts.ts";
import { findGame, noSuchGame, type SeatedGame } from "@/server/games/load.ts";
import { soloSetup } from "@/server/games/setup.ts";
import { namedSeat } from "@/server/identity/profile.ts";
import { claimCode, takeDownCode } from "@/server/join_codes.ts";
import { deleteKeys } from "@/server/player/player_keys.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext, Services } from "@/server/services.ts";
import {
  formatFleet,
  parseFleet,
  parseRules,
} from "@/server/store/game_text.ts";

/**
 * Makes a challenge from a finished hunt or a draft, and returns its code. A
 * repeated request gets the same code, even when the draft has been deleted.
 */
export function makeChallenge(
  context: RequestContext,
  id: string,
  game: SeatedGame | null,
): Promise<string> {
  const { player } = context;
  return claimCode(context, CHALLENGE_CODES, {
    seed: `challenge ${id}`,
    isOwn: (existing) => existing.game === id && existing.owner === player,
    async create(transaction, code): Promise<void> {
      if (!game) throw noSuchGame(context);
      if ((await transaction.get(challengeTable(code)))?.isTakenDown) {
        throw CHALLENGE_CODES.takenDown();
      }
      saveChallenge(transaction, { ...await challengeOf(context, game), code });
      transaction.set(authoredTable(player, code), {});
    },
  });
}

/** Records in a game that a challenge was made from it. A draft is deleted. */
export function markChallenged(
  context: RequestContext,
  { id, kind }: SeatedGame,
  code: string,
): Promise<Outcome> {
  return act(context, id, [
    { type: "challenge", code },
    ...kind === DRAFT ? [{ type: "vacate" } as const] : [],
  ]);
}

/** Closes a challenge, or with a `sortKey` removes that one result. */
export function manageChallenge(
  { services, player }: RequestContext,
  code: string,
  sortKey?: string,
): Promise<void> {
  return services.store.transact(challengeTable(code), async (transaction) => {
    const challenge = await findChallenge(transaction, code);
    if (challenge?.owner !== player) {
      throw new Refusal({ reason: "not_found.owner" });
    }
    if (sortKey) return removeEntry(transaction, code, sortKey);
    const closed = { ...challenge, isClosed: true };
    saveChallenge(transaction, closed);
  });
}

async function challengeOf(
  context: RequestContext,
  { id, kind, stored, state: { terms, phase, sides } }: SeatedGame,
): Promise<Omit<Challenge, "code">> {
  const isDraft = kind === DRAFT;
  if (!isDraft && terms.turns !== "solo") {
    throw new Refusal({ reason: "no_challenge.duel" });
  }
  if (kind.dodge) {
    throw new Refusal({ reason: "no_challenge.ghost" });
  }
  if (!isDraft && phase.is !== "over") {
    throw new Refusal({ reason: "game_not_over.challenge" });
  }
  if ((await authoredCodes(context)).length >= MAX_CHALLENGES) {
    throw new Refusal({
      reason: "no_challenge.tooMany",
      count: MAX_CHALLENGES,
    });
  }
  const { shots, hintedAt } = sides[0].facts;
  const isScore = phase.is === "over" && phase.winner === 0 &&
    hintedAt === undefined;
  return {
    owner: context.player,
    alias: aliasOf(context.player),
    name: (await namedSeat(context)).name,
    game: id,
    rules: stored.terms.rules,
    fleet: formatFleet(sides[isDraft ? 0 : 1].layout),
    toBeat: isScore ? shots.length : undefined,
    ends: context.services.now() + GAME_DAYS * DAY,
    isDaily: kind === DAILY,
    dailyDate: boardOf(terms)?.date,
    isClosed: false,
    entries: 0,
    wins: { count: 0, shots: 0 },
    searched: new Array(terms.rules.size ** 2).fill(0),
  };
}

/** Starts the player's one attempt under this name, or resumes it. */
export async function takeChallenge(
  context: RequestContext,
  typed: string,
  name?: string,
): Promise<Outcome> {
  const { code, owner, isClosed, entries, rules, fleet, ...challenge } =
    await challengeAt(context, typed);
  const source = { kind: ATTEMPT.id, code };
  return act(
    context,
    await attemptId(context, attemptFleet(code)),
    [],
    async (transaction) => {
      if (owner === context.player) {
        throw new Refusal({ reason: "no_challenge.own" });
      }
      if (isClosed || entries >= MAX_ENTRIES) {
        throw new Refusal({ reason: "no_challenge.closed" });
      }
      const date = challenge.dailyDate ??
        await dateOfOrigin(context, challenge);
      if (date) await flagFleetSeen(context, transaction, date);
      return soloSetup(
        context.player,
        parseRules(rules),
        source,
        parseFleet(fleet),
        name,
      );
    },
  );
}

async function dateOfOrigin(
  { services }: RequestContext,
  { isDaily, game }: Pick<Challenge, "isDaily" | "game">,
): Promise<string | undefined> {
  const origin = isDaily ? await findGame(services, game) : null;
  return origin ? boardOf(origin.state.terms)?.date : undefined;
}

/**
 * Deletes a challenge with all its results. Players keep the games that were
 * their attempts.
 */
export async function deleteChallenge(
  services: Services,
  code: string,
  author: string,
): Promise<void> {
  // The challenge is deleted first, so that no result can be added meanwhile.
  await services.store.delete(challengeTable(code));
  await deleteKeys({ services }, entryTable(code));
  await services.store.delete(authoredTable(author, code));
}

/** The challenge at a link, for the site's admin to take down. */
export async function findRemovableChallenge(
  services: Services,
  section: string,
  typed: string,
): Promise<Removable | undefined> {
  const code = section === "c" && readCode(typed);
  const challenge = code && await findChallenge(services.store, code);
  if (!challenge) return undefined;
  const entries = await listEntries(services, code, MAX_ENTRIES);
  return {
    about:
      `Challenge ${code}. Its page and its results go; players keep their own games.`,
    names: [challenge, ...entries].map((it) => formatName(english, it)),
    async remove(): Promise<void> {
      await takeDownCode(services, code);
      await deleteChallenge(services, code, challenge.owner);
    },
  };
}
