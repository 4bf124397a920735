// A challenge as a visitor meets it.
import type { Persona } from "../../engine/match/project.ts";
import type { Rules } from "../../engine/rules.ts";
import { readCode } from "../../server/codes.ts";
import { act, type Outcome } from "../../server/games/act.ts";
import { attemptId } from "../../server/games/attempts.ts";
import { findGame } from "../../server/games/load.ts";
import { findAttempt } from "../../server/games/own_game.ts";
import { soloSetup } from "../../server/games/setup.ts";
import type { Topic } from "../../server/http/live.ts";
import { Refusal } from "../../server/refusal.ts";
import type { Visit } from "../../server/services.ts";
import { decode } from "../../server/store/format.ts";
import { parseFleet, parseRules } from "../../server/store/game_text.ts";
import { markFleetSeen } from "../daily/marks.ts";
import { boardOf } from "../daily/storage.ts";
import {
  findChallenge,
  listEntries,
  MAX_ENTRIES,
  type PlacedEntry,
  placeOf,
} from "./entries.ts";
import {
  type Challenge,
  ChallengeFormat,
  challengeKeys,
  type Search,
} from "./format.ts";
import { ATTEMPT } from "./kinds.ts";

const PAGE_SIZE = 50;

/** What one visitor may know of a challenge. */
export interface ChallengeView {
  code: string;
  rules: Rules;
  host: Persona;
  toBeat?: number;
  isClosed: boolean;
  isOwner: boolean;
  entries: number;
  /** Changes with the results. */
  stamp: string;
  attempt?: { id: string; isOver: boolean; place: string };
  /**
   * Only for the owner and those who have finished, as they show the fleet.
   */
  results?: {
    entries: PlacedEntry[];
    isFirstPage: boolean;
    next?: string;
    search: Search;
  };
}

/**
 * The challenge that a typed code names. Wrong guesses are counted, and
 * limited.
 */
export async function challengeAt(
  { services, address }: Visit,
  typed: string,
): Promise<Challenge & { code: string }> {
  services.limits.allowGuess(address);
  const code = readCode(typed);
  const challenge = code && await findChallenge(services, services.store, code);
  if (challenge) return { ...challenge, code };
  services.limits.countWrongGuess(address);
  throw new Refusal({ reason: "not_found.challenge" });
}

/** As `challengeAt`, for its owner alone. */
export async function ownChallenge(
  visit: Visit,
  typed: string,
): Promise<Challenge & { code: string }> {
  const challenge = await challengeAt(visit, typed);
  if (challenge.owner !== visit.player) {
    throw new Refusal({ reason: "not_found.owner" });
  }
  return challenge;
}

/** A challenge as this visitor may see it, with the results after a place. */
export async function viewChallenge(
  visit: Visit,
  typed: string,
  after?: string,
): Promise<ChallengeView> {
  const challenge = await challengeAt(visit, typed);
  const {
    code,
    owner,
    alias,
    name,
    toBeat,
    isClosed,
    entries,
    searched,
    wins,
  } = challenge;
  const game = await findAttempt(visit, { kind: ATTEMPT.id, name: code });
  const attempt = game
    ? {
      id: game.id,
      isOver: game.state.phase.is === "over",
      place: placeOf(game),
    }
    : undefined;
  const isOwner = owner === visit.player;
  const rules = parseRules(challenge.rules);
  const view = {
    code,
    rules,
    host: { alias, name },
    toBeat,
    isClosed,
    isOwner,
    entries,
    attempt,
    stamp: stampOf(challenge),
  };
  if (!isOwner && !attempt?.isOver) return view;
  const listed = await listEntries(visit.services, code, PAGE_SIZE + 1, after);
  const next = listed.length > PAGE_SIZE
    ? listed[PAGE_SIZE - 1].place
    : undefined;
  return {
    ...view,
    results: {
      entries: listed.slice(0, PAGE_SIZE),
      isFirstPage: !after,
      next,
      search: {
        rules,
        layout: parseFleet(challenge.fleet),
        counts: searched,
        wins,
      },
    },
  };
}

/** Starts the visitor's one attempt under this name, or resumes it. */
export async function takeChallenge(
  visit: Visit,
  typed: string,
  name?: string,
): Promise<Outcome> {
  const { code, owner, isClosed, entries, rules, fleet, ...challenge } =
    await challengeAt(visit, typed);
  const source = { kind: ATTEMPT.id, code };
  return act(
    visit,
    await attemptId(visit, { kind: ATTEMPT.id, name: code }),
    [],
    async (transaction) => {
      if (owner === visit.player) {
        throw new Refusal({ reason: "no_challenge.own" });
      }
      if (isClosed || entries >= MAX_ENTRIES) {
        throw new Refusal({ reason: "no_challenge.closed" });
      }
      const date = challenge.dailyDate ?? await dateOfOrigin(visit, challenge);
      if (date) await markFleetSeen(visit, transaction, date);
      return soloSetup(
        visit.player,
        parseRules(rules),
        source,
        parseFleet(fleet),
        name,
      );
    },
  );
}

/** What the stream of a challenge's page follows. */
export function resultsTopic(code: string): Topic {
  return {
    key: challengeKeys.challenge(code),
    stampOf(value): string | undefined {
      const challenge = decode(ChallengeFormat, value);
      return challenge ? stampOf(challenge) : undefined;
    },
  };
}

function stampOf({ entries, isClosed, searched }: Challenge): string {
  return [entries, isClosed, searched.reduce((sum, count) => sum + count)]
    .join();
}

async function dateOfOrigin(
  { services }: Visit,
  { isDaily, game }: Pick<Challenge, "isDaily" | "game">,
): Promise<string | undefined> {
  const origin = isDaily ? await findGame(services, game) : null;
  return origin ? boardOf(origin.state.terms)?.date : undefined;
}
