// Making, taking, closing and deleting challenges.

import { aliasOf } from "@/engine/match/project.ts";
import {
  addEntry,
  beginEntry,
  listEntries,
  listUnfinished,
  MAX_ENTRIES,
  removeEntry,
} from "@/features/challenges/entries.ts";
import { ATTEMPT, attemptFleet, DRAFT } from "@/features/challenges/kind.ts";
import { authorOf, challengeAt } from "@/features/challenges/queries.ts";
import {
  authoredCodes,
  authoredTable,
  type Challenge,
  CHALLENGE_CODES,
  challengeTable,
  dailyEntriesTable,
  entryTable,
  findChallenge,
  MAX_CHALLENGES,
  newsTable,
  saveChallenge,
  unfinishedTable,
} from "@/features/challenges/store.ts";
import { boardOf, DAILY, playDailyOf } from "@/features/daily/mod.ts";
import { english } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import { readCode } from "@/server/codes.ts";
import { DAY, GAME_DAYS } from "@/server/days.ts";
import type { Removable } from "@/server/feature.ts";
import { act, actAlways, type Outcome } from "@/server/games/act.ts";
import { attemptId } from "@/server/games/attempts.ts";
import { findBar } from "@/server/games/bars.ts";
import { findGame, noSuchGame, type SeatedGame } from "@/server/games/load.ts";
import { findAttempt } from "@/server/games/own_game.ts";
import { lifetimeOf } from "@/server/games/save.ts";
import { soloSetup } from "@/server/games/setup.ts";
import { isFleetSealed } from "@/server/games/view.ts";
import { isNameTaken } from "@/server/group_names.ts";
import { namedSeat } from "@/server/identity/profile.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import { claimCode, takeDownCode } from "@/server/join_codes.ts";
import { deleteKeys } from "@/server/player/player_keys.ts";
import { Refusal } from "@/server/refusal.ts";
import {
  backgroundContext,
  type RequestContext,
  type Services,
} from "@/server/services.ts";
import {
  formatFleet,
  parseFleet,
  parseRules,
} from "@/server/store/game_text.ts";
import { tables } from "@/server/store/tables.ts";

// The last shot of a daily game updates each of its challenges, and a commit
// can check only a few keys.
const MOST_CHALLENGES_A_DAILY = 2;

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
  game: SeatedGame,
): Promise<Omit<Challenge, "code">> {
  const { id, kind, stored, state: { terms, phase, sides } } = game;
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
  if (
    kind !== DAILY && await kind.isStillHunted?.(context.services, terms.source)
  ) {
    throw new Refusal({ reason: "game_not_over.race" });
  }
  if (isFleetSealed(context.services, game)) {
    throw new Refusal({ reason: "no_challenge.sealed" });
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

/**
 * Starts the player's one attempt under this name or their saved one, or
 * resumes it.
 */
export async function takeChallenge(
  context: RequestContext,
  typed: string,
  typedName?: string,
): Promise<Outcome> {
  const challenge = await challengeAt(context, typed);
  const { code, owner, isClosed, rules, fleet } = challenge;
  const begun = await findAttempt(context, attemptFleet(code));
  if (!begun && owner === context.player) {
    throw new Refusal({ reason: "no_challenge.own" });
  }
  if (!begun && isClosed) throw new Refusal({ reason: "no_challenge.closed" });
  if (
    !begun &&
    await findBar(context.services.store, context.player, attemptFleet(code))
  ) {
    throw new Refusal({ reason: "already_played.challenge" });
  }
  const name = typedName ?? await savedNameIfFree(context, challenge);
  const date = challenge.dailyDate ?? await dateOfOrigin(context, challenge);
  if (date && !begun) return takeAsDaily(context, code, date, name);
  const source = { kind: ATTEMPT.id, code };
  return act(
    context,
    await attemptId(context, attemptFleet(code)),
    [],
    () =>
      soloSetup(
        context.player,
        parseRules(rules),
        source,
        parseFleet(fleet),
        name,
      ),
  );
}

/** Somebody who has typed no name gets a generated one, if their saved one is taken. */
async function savedNameIfFree(
  context: RequestContext,
  challenge: Challenge,
): Promise<string | undefined> {
  const { name } = await namedSeat(context);
  const isTaken = name &&
    await isNameTaken(context.services.store, challenge.code, name, [
      challenge.name,
    ]);
  return isTaken ? undefined : name;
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
  await deleteKeys({ services }, unfinishedTable(code));
  await deleteKeys({ services }, tables.taken(code));
  await services.store.delete(newsTable(author, code));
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
    names: [
      await authorOf(backgroundContext(services, challenge.owner), challenge),
      ...entries,
      ...await listUnfinished(services, code, MAX_ENTRIES),
    ].map((it) => formatName(english, it)),
    async remove(): Promise<void> {
      await takeDownCode(services, code);
      await deleteChallenge(services, code, challenge.owner);
    },
  };
}

/**
 * A player has one attempt at a daily fleet. So at a challenge made of one,
 * their daily game is their attempt.
 */
async function takeAsDaily(
  context: RequestContext,
  code: string,
  date: string,
  name?: string,
): Promise<Outcome> {
  const { id, created } = await playDailyOf(context, date);
  await transactAs(context, tables.game(id), async (transaction) => {
    const game = await findGame(context.services, id, transaction);
    if (!game) throw noSuchGame(context);
    const { codes = [] } = await transaction.get(dailyEntriesTable(id)) ?? {};
    if (codes.includes(code)) return;
    if (codes.length >= MOST_CHALLENGES_A_DAILY) {
      throw new Refusal({ reason: "no_challenge.daily" });
    }
    transaction.set(dailyEntriesTable(id), { codes: [...codes, code] });
    // Like every pointer, this one is kept a day longer than its game.
    transaction.set(
      tables.resumed(context.player, code),
      id,
      game.stored.updated + lifetimeOf(game.state) + DAY - transaction.now(),
    );
    await beginEntry(transaction, code, game, name);
    if (game.state.phase.is === "over") await addEntry(transaction, code, game);
  });
  return {
    ...await actAlways(context, id, { type: "challenge", code }),
    created,
  };
}

/** Notes that the author has seen a challenge's results. */
export async function clearNews(
  { services: { store }, player }: RequestContext,
  code: string,
): Promise<void> {
  if (await store.get(newsTable(player, code))) {
    await store.delete(newsTable(player, code));
  }
}
