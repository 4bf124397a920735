// Making, taking and closing challenges.

import { aliasOf } from "@/engine/match/project.ts";
import { isHunt } from "@/engine/match/turns.ts";
import {
  addEntry,
  beginEntry,
  removeEntry,
} from "@/features/groups/challenges/entries.ts";
import {
  ATTEMPT,
  attemptFleet,
  DRAFT,
} from "@/features/groups/challenges/kinds.ts";
import {
  authoredTable,
  type Challenge,
  CHALLENGE_CODES,
  challengeTable,
  dailyEntriesTable,
  findChallenge,
  MAX_CHALLENGES,
  newsTable,
  saveChallenge,
} from "@/features/groups/challenges/store.ts";
import { challengeAt } from "@/features/groups/challenges/view.ts";
import { claimCode, listedCodes } from "@/features/groups/codes.ts";
import { isNameTaken, nameKeys } from "@/features/groups/names.ts";
import { boardOf, DAILY, playDailyOf } from "@/features/today/mod.ts";
import { readCode } from "@/server/codes.ts";
import { DAY, GAME_DAYS } from "@/server/days.ts";
import { act, actAlways, type Outcome } from "@/server/games/act.ts";
import { attemptId } from "@/server/games/attempts.ts";
import { barKey, findBar } from "@/server/games/bars.ts";
import { findGame, noSuchGame, type SeatedGame } from "@/server/games/load.ts";
import { findAttempt } from "@/server/games/own_game.ts";
import { lifetimeOf } from "@/server/games/save.ts";
import { soloSetup } from "@/server/games/setup.ts";
import { isFleetSealed } from "@/server/games/view.ts";
import { namedSeat } from "@/server/identity/profile.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import {
  formatFleet,
  parseFleet,
  parseRules,
} from "@/server/store/game_text.ts";
import type { Work } from "@/server/store/store.ts";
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
      throw CHALLENGE_CODES.notOwner();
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
  if (!isDraft && !isHunt(terms)) {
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
  if ((await listedCodes(context, CHALLENGE_CODES)).length >= MAX_CHALLENGES) {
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
 * resumes it. `alsoDo` shares the commit that starts it.
 */
export async function takeChallenge(
  context: RequestContext,
  typed: string,
  typedName?: string,
  alsoDo?: Work<void>,
): Promise<Outcome> {
  const likely = readCode(typed) ?? "";
  context.services.store.prefetch(
    tables.resumed(context.player, likely),
    tables.profile(context.player),
    barKey(context.player, attemptFleet(likely)),
    ...typedName ? nameKeys(likely, typedName) : [],
  );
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
  if (date && !begun) return takeAsDaily(context, code, date, name, alsoDo);
  const source = { kind: ATTEMPT.id, code };
  return act(
    context,
    await attemptId(context, attemptFleet(code)),
    [],
    async (transaction) => {
      await alsoDo?.(transaction);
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
 * A player has one attempt at a daily fleet. So at a challenge made of one,
 * their daily game is their attempt.
 */
async function takeAsDaily(
  context: RequestContext,
  code: string,
  date: string,
  name?: string,
  alsoDo?: Work<void>,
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
    await alsoDo?.(transaction);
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
