// What the owner of a challenge can do.
import { aliasOf } from "../../engine/match/project.ts";
import { personaName } from "../../messages/aliases.ts";
import { english } from "../../messages/words.ts";
import { drawCode } from "../../server/codes.ts";
import { DAY, GAME_DAYS } from "../../server/days.ts";
import { act, type Outcome } from "../../server/games/act.ts";
import { noSuchGame, type SeatedGame } from "../../server/games/load.ts";
import { rulesJson } from "../../server/games/public_json.ts";
import { friendlySeat } from "../../server/identity/profile.ts";
import { transactAs } from "../../server/identity/sessions.ts";
import { dropKeys } from "../../server/player/clearing.ts";
import { Refusal } from "../../server/refusal.ts";
import type { Services, Visit } from "../../server/services.ts";
import { decode } from "../../server/store/format.ts";
import { formatFleet, parseRules } from "../../server/store/game_text.ts";
import { DAILY } from "../daily/kind.ts";
import { boardOf } from "../daily/storage.ts";
import {
  findChallenge,
  listEntries,
  MAX_ENTRIES,
  removeEntry,
  saveChallenge,
} from "./entries.ts";
import { type Challenge, ChallengeFormat, challengeKeys } from "./format.ts";
import { DRAFT } from "./kinds.ts";

/** How many challenges one player can have at a time. */
const MAX_CHALLENGES = 200;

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
  const { player, services, services: { secret } } = visit;
  const random = await secret.randomFor(`challenge ${id}`);
  while (true) {
    const code = drawCode(random);
    const isOwn = await transactAs(visit, code, async (transaction) => {
      const existing = await findChallenge(services, transaction, code);
      if (existing) return existing.game === id && existing.owner === player;
      if (!game) throw noSuchGame(visit);
      if (
        decode(
          ChallengeFormat,
          await transaction.get(challengeKeys.challenge(code)),
        )?.isTakenDown
      ) {
        throw new Refusal({ reason: "no_challenge.takenDown" });
      }
      const challenge = await challengeOf(visit, game);
      saveChallenge(services, transaction, code, challenge);
      transaction.set(
        challengeKeys.owned(player, code),
        {},
        challengeKeys.owned.lifetime,
      );
      return true;
    });
    if (isOwn) return code;
  }
}

/** The path of the player's challenge that was made from this game, if any. */
export async function challengeMadeFrom(
  { services, player }: Visit,
  id: string,
): Promise<string | undefined> {
  const random = await services.secret.randomFor(`challenge ${id}`);
  while (true) {
    const code = drawCode(random);
    const challenge = await findChallenge(services, services.store, code);
    if (!challenge) return undefined;
    if (challenge.game === id) {
      return challenge.owner === player ? `/c/${code}` : undefined;
    }
  }
}

/**
 * Notes in a game that it has become a challenge. A draft has then done its
 * job.
 */
export function markChallenged(
  visit: Visit,
  { id, kind }: SeatedGame,
  code: string,
): Promise<Outcome> {
  return act(visit, id, [
    { type: "challenge", code },
    ...kind === DRAFT ? [{ type: "vacate" } as const] : [],
  ]);
}

/** The codes of the player's challenges. */
export async function ownCodes({ services, player }: Visit): Promise<string[]> {
  const entries = await services.store.list(
    challengeKeys.owned(player),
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

/** The player's challenges with their results, for the download. */
export async function exportChallenges(visit: Visit): Promise<object> {
  const { services } = visit;
  const own = [];
  for (const code of await ownCodes(visit)) {
    const challenge = await findChallenge(services, services.store, code);
    if (!challenge) continue;
    const { rules, fleet, toBeat, isClosed } = challenge;
    const results = (await listEntries(services, code, MAX_ENTRIES)).map((
      it,
    ) => ({ name: personaName(english, it), shots: it.shots }));
    own.push({
      code,
      ...rulesJson(parseRules(rules)),
      fleet,
      toBeat,
      closed: isClosed,
      results,
    });
  }
  return { challenges: own };
}

/** Deletes the player's challenges with all their entries. */
export function eraseChallenges({ services, player }: Visit): Promise<void> {
  return dropKeys(
    { services },
    challengeKeys.owned(player),
    ({ key }) => deleteChallenge(services, String(key.at(-1)), player),
  );
}

/** Deletes a challenge with all its entries. The attempts stay their players'. */
async function deleteChallenge(
  services: Services,
  code: string,
  owner: string,
): Promise<void> {
  const { store } = services;
  // The challenge goes first, so that no entry can follow.
  await store.transact(code, (it) => it.delete(challengeKeys.challenge(code)));
  await dropKeys({ services }, challengeKeys.entries(code));
  await store.transact(
    code,
    (it) => it.delete(challengeKeys.owned(owner, code)),
  );
}

/** Deletes a challenge for the site's owner, so that its maker cannot bring its link back. */
export async function takeDownChallenge(
  services: Services,
  code: string,
  challenge: Challenge,
): Promise<void> {
  await deleteChallenge(services, code, challenge.owner);
  const remains = {
    ...challenge,
    owner: "",
    alias: 0,
    name: undefined,
    game: "",
    isTakenDown: true,
  };
  await services.store.transact(
    code,
    (it) => saveChallenge(services, it, code, remains),
  );
}

/** Gives the player's challenges to their heir. */
export function handOverChallenges(
  visit: Visit,
  { player: owner, services }: Visit,
): Promise<void> {
  return dropKeys(visit, challengeKeys.owned(visit.player), ({ key }) => {
    const code = String(key.at(-1));
    return services.store.transact(code, async (transaction) => {
      const challenge = await findChallenge(services, transaction, code);
      if (challenge?.owner !== visit.player) return;
      saveChallenge(services, transaction, code, { ...challenge, owner });
      transaction.set(
        challengeKeys.owned(owner, code),
        {},
        challenge.ends - services.now(),
      );
    });
  });
}

async function challengeOf(
  visit: Visit,
  { id, kind, stored, state: { terms, phase, sides } }: SeatedGame,
): Promise<Challenge> {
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
    isDaily: kind === DAILY,
    dailyDate: boardOf(terms)?.date,
    isClosed: false,
    entries: 0,
    wins: { count: 0, shots: 0 },
    searched: new Array(terms.rules.size ** 2).fill(0),
  };
}
