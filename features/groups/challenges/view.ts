// Reading a challenge, with only what the player may see.

import type { DisplayName } from "@/engine/match/project.ts";
import type { Rules } from "@/engine/rules.ts";
import {
  type ListedEntry,
  listEntries,
  listUnfinished,
  sortKeyOf,
} from "@/features/groups/challenges/entries.ts";
import { attemptFleet } from "@/features/groups/challenges/kinds.ts";
import {
  type Challenge,
  CHALLENGE_CODES,
  findChallenge,
  newsTable,
} from "@/features/groups/challenges/store.ts";
import { lookUpCode } from "@/features/groups/codes.ts";
import type { Search } from "@/features/groups/search_map.tsx";
import { english } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import { drawCode } from "@/server/codes.ts";
import type { Reminder } from "@/server/feature.ts";
import { findBar } from "@/server/games/bars.ts";
import { findAttempt } from "@/server/games/own_game.ts";
import { rulesJson } from "@/server/games/public_json.ts";
import { isFleetSealed } from "@/server/games/view.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";
import { namedSeat } from "@/server/identity/profile.ts";
import type { RequestContext } from "@/server/services.ts";
import { parseFleet, parseRules } from "@/server/store/game_text.ts";

const PAGE_SIZE = 50;
const MOST_UNFINISHED_SHOWN = 200;
const MOST_REMINDERS = 2;

/** What one player may know of a challenge. */
export interface ChallengeView {
  code: string;
  rules: Rules;
  author: DisplayName;
  toBeat?: number;
  isClosed: boolean;
  isAuthor: boolean;
  entries: number;
  /** Changes with the results. */
  version: string;
  attempt?: { id: string; isOver: boolean; sortKey: string };
  /** Whether the player had an attempt, and has erased it. */
  hasHadAttempt?: boolean;
  /** They reveal the fleet, so only the author and finishers get them. */
  results?: {
    entries: ListedEntry[];
    isFirstPage: boolean;
    next?: string;
    /** On the last page: those who have begun and not finished. */
    unfinished: (DisplayName & { id: string })[];
    /** Absent for somebody who gave up a daily board whose fleet is still secret. */
    search?: Search;
  };
}

/** The challenge that a typed code names. */
export function challengeAt(
  context: RequestContext,
  typed: string,
): Promise<Challenge> {
  return lookUpCode(context, CHALLENGE_CODES, typed);
}

/**
 * A challenge as this player may see it. Results start after the key `after`.
 */
export async function viewChallenge(
  context: RequestContext,
  typed: string,
  after?: string,
): Promise<ChallengeView> {
  const challenge = await challengeAt(context, typed);
  const { code, toBeat, isClosed, entries, wins } = challenge;
  const [game, author, bar] = await Promise.all([
    findAttempt(context, attemptFleet(code)),
    authorOf(context, challenge),
    findBar(context.services.store, context.player, attemptFleet(code)),
  ]);
  const attempt = game
    ? {
      id: game.id,
      isOver: game.state.phase.is === "over",
      sortKey: sortKeyOf(game),
    }
    : undefined;
  const isAuthor = challenge.owner === context.player;
  const rules = parseRules(challenge.rules);
  const view = {
    code,
    rules,
    author,
    toBeat,
    isClosed,
    isAuthor,
    entries,
    attempt,
    version: versionOf(challenge),
  };
  if (!isAuthor && !attempt?.isOver) {
    return { ...view, hasHadAttempt: !attempt && !!bar };
  }
  const listed = await listEntries(
    context.services,
    code,
    PAGE_SIZE + 1,
    after,
  );
  const next = listed.length > PAGE_SIZE
    ? listed[PAGE_SIZE - 1].sortKey
    : undefined;
  return {
    ...view,
    results: {
      entries: listed.slice(0, PAGE_SIZE),
      isFirstPage: !after,
      unfinished: challenge.unfinished && !next
        ? await listUnfinished(context.services, code, MOST_UNFINISHED_SHOWN)
        : [],
      next,
      search: game && isFleetSealed(context.services, game) ? undefined : {
        rules,
        layout: parseFleet(challenge.fleet),
        counts: challenge.searched,
        wins,
      },
    },
  };
}

/** A text that changes with a challenge's results. */
export function versionOf(
  { entries, unfinished, removals, isClosed, searched }: Challenge,
): string {
  return [
    entries,
    unfinished,
    removals,
    isClosed,
    searched.reduce((sum, count) => sum + count),
  ]
    .join();
}

/** The path of the player's challenge that was made from this game, if any. */
export async function challengeMadeFrom(
  { state: { services, player } }: RouteContext,
  id: string,
): Promise<string | undefined> {
  const random = await services.secret.randomFor(`challenge ${id}`);
  while (true) {
    const code = drawCode(random);
    const challenge = await findChallenge(services.store, code);
    if (!challenge) return undefined;
    if (challenge.game === id) {
      return challenge.owner === player ? `/c/${code}` : undefined;
    }
  }
}

export function challengeJson(
  { code, rules, toBeat, isClosed, isAuthor, entries, results }: ChallengeView,
): object {
  return {
    code,
    ...rulesJson(rules),
    toBeat,
    closed: isClosed,
    finished: entries,
    results: (results?.entries ?? []).map((it) => ({
      name: formatName(english, it),
      shots: it.shots,
      entry: isAuthor ? it.sortKey : undefined,
    })),
    unfinished: results?.unfinished.length
      ? results.unfinished.map((it) => ({
        name: formatName(english, it),
        entry: isAuthor ? it.id : undefined,
      }))
      : undefined,
    next: results?.next ?? null,
  };
}

/** A challenge's author, under the name that they have now. */
export async function authorOf(
  context: RequestContext,
  { owner, alias }: Challenge,
): Promise<DisplayName> {
  const { name } = await namedSeat({ ...context, player: owner, isNew: false });
  return { alias, name };
}

/** Reminders of the player's challenges that have new results. */
export async function challengesWithNews(
  { services, player, t }: RequestState,
): Promise<Reminder[]> {
  const rows = await services.store.list(newsTable(player), MOST_REMINDERS);
  return rows.map(({ id: code }) => ({
    href: `/c/${code}`,
    title: t("challenge.news"),
    about: t("game.challenge", { code }),
  }));
}
