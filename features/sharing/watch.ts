import { playerNames } from "@/components/names.ts";
import { evolve } from "@/engine/match/evolve.ts";
import { project, type View } from "@/engine/match/project.ts";
import { type PlayerSeat, SIDES, sidesOf } from "@/engine/match/terms.ts";
import { attemptedCode, findStaleChallenge } from "@/features/groups/mod.ts";
import { english } from "@/messages/languages.ts";
import type { Removable } from "@/server/feature.ts";
import { act } from "@/server/games/act.ts";
import {
  decodeGame,
  findGame,
  type LoadedGame,
  overdue,
  playersIn,
  type SeatedGame,
} from "@/server/games/load.ts";
import { type Change, keepPointers } from "@/server/games/pointers.ts";
import { rulesJson } from "@/server/games/public_json.ts";
import type { Topic } from "@/server/http/live.ts";
import { isId } from "@/server/ids.ts";
import { orRefusal, Refusal } from "@/server/refusal.ts";
import {
  backgroundContext,
  type RequestContext,
  type Services,
} from "@/server/services.ts";
import { definePointerTable } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";
import type { Transaction } from "@/server/store/transaction.ts";

/** By the token in a public link: the game that it shows. */
export const watchTable = definePointerTable("watch *");

/** Keeps that table in step with the links of a game that is being saved. */
export function updateLinks(
  _: RequestContext,
  transaction: Transaction,
  change: Change,
): void {
  keepPointers(
    transaction,
    change,
    ({ state }) =>
      state.sides.flatMap(({ link }) => link ? [watchTable(link)] : []),
  );
}

/** A game that a public link leads to. */
export interface Watched {
  token: string;
  /**
   * `side` is that of whoever made the link. It holds both fleets: never send
   * it.
   */
  game: SeatedGame;
  view: View;
  /**
   * Set while others may still hunt this fleet. The view then hides every shot
   * and ship, and only the number of shots is shown.
   */
  sealed?: { shots: number };
}

/**
 * What anybody with this link may see. Watchers share their reads of the store.
 */
export async function watch(
  services: Services,
  token: string,
): Promise<Watched> {
  if (!isId(token)) throw new Refusal({ reason: "not_found.watch" });
  const { store } = services;
  const link = watchTable(token);
  const id = (await store.readStale(link, () => store.get(link))).mayBeStale ??
    "";
  const { mayBeStale: found } = await store.readStale(
    tables.game(id),
    () => findGame(services, id),
  );
  const side = found ? linkSide(found, token) : undefined;
  if (!found || side === undefined) {
    throw new Refusal({ reason: "not_found.watch" });
  }

  // Apply a timeout that is due in memory only, because watchers never write.
  const state = evolve(found.state, overdue(services, found));
  const game = { ...found, state, side };
  if (!await isStillHunted(services, game)) {
    return { token, game, view: project(state, "watcher") };
  }
  const blank = state.sides.map((it) => ({
    ...it,
    layout: [],
    facts: { ...it.facts, shots: [], volleys: [], latestRun: 0 },
  }));
  const view = project({ ...state, sides: [blank[0], blank[1]] }, "watcher");
  return {
    token,
    game,
    view,
    sealed: { shots: state.sides[0].facts.shots.length },
  };
}

/** A text that changes whenever there is more to watch. */
export function watchVersion({ state: { phase, sides } }: LoadedGame): string {
  return [phase.is, ...sides.map(({ facts }) => facts.shots.length)].join();
}

/** The topic for a watcher's stream. It ends when the link is withdrawn. */
export function watchTopic(
  services: Services,
  { token, game: { id } }: Watched,
): Topic {
  return {
    key: tables.game(id),
    versionOf(value): string | undefined {
      const game = decodeGame(services, id, value);
      return game && linkSide(game, token) !== undefined
        ? watchVersion(game)
        : undefined;
    },
  };
}

function linkSide({ state }: LoadedGame, token: string): 0 | 1 | undefined {
  return SIDES.find((side) => state.sides[side].link === token);
}

/**
 * Whether an attempt at this fleet still counts, or one could still be begun.
 */
async function isStillHunted(
  services: Services,
  { kind, state }: LoadedGame,
): Promise<boolean> {
  if (await kind.isStillHunted?.(services, state.terms.source)) return true;
  const attempted = attemptedCode(state.terms);
  const code = attempted ?? state.challenge;
  const challenge = code &&
    (await findStaleChallenge(services, code)).mayBeStale;
  // If the challenge is gone, its fleet may have been a daily's, so an attempt
  // stays sealed.
  if (!challenge) return attempted !== undefined;
  return challenge.isDaily || !challenge.isClosed || !!challenge.unfinished;
}

/** A watched game as JSON: for each side, its shots and its visible ships. */
export function watchedJson(
  { view: { terms, phase, you, them }, sealed }: Watched,
): object {
  return {
    ...rulesJson(terms.rules),
    status: phase.is,
    turn: phase.is === "playing" ? phase.turn : undefined,
    winner: phase.is === "over" ? phase.winner : undefined,
    sealed: sealed && { guesses: sealed.shots },
    sides: [you, them].map(({ shots, fleet }) => ({ shots, fleet })),
  };
}

/** The shared game at a link, for the site's admin to take down. */
export async function findRemovableGame(
  services: Services,
  section: string,
  token: string,
): Promise<Removable | undefined> {
  if (section !== "watch") return undefined;
  const found = await orRefusal(watch(services, token), ["not_found"]);
  if (found instanceof Refusal) return undefined;
  const { game: { id, state }, view } = found;
  return {
    about:
      "A shared game. Both sides' links to it go; its players keep the game.",
    names: playerNames(english, view),
    async remove(): Promise<void> {
      for (const { player } of playersIn(state)) {
        await act(backgroundContext(services, player), id, [{ type: "share" }]);
      }
    },
  };
}

/** The path of the link that a player has made to their game, if any. */
export function watchPath(
  { state: { sides }, side }: SeatedGame,
): string | undefined {
  const own = sidesOf(sides, (sides[side].seat as PlayerSeat).id);
  const link = own.map((it) => sides[it].link).find(Boolean);
  return link && `/watch/${link}`;
}
