import { openingEvents } from "@/engine/match/events.ts";
import { evolve } from "@/engine/match/evolve.ts";
import { project, type View } from "@/engine/match/project.ts";
import { rematchStanding } from "@/engine/match/standing.ts";
import { initialState } from "@/engine/match/state.ts";
import type { Source } from "@/engine/match/terms.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Odds } from "@/engine/solver/odds.ts";
import { CASUAL, type GameKind } from "@/server/games/kinds.ts";
import {
  decodeGame,
  type LoadedGame,
  type SeatedGame,
  sideOf,
} from "@/server/games/load.ts";
import type { Topic } from "@/server/http/live.ts";
import type { RequestContext, Services } from "@/server/services.ts";
import { tables } from "@/server/store/tables.ts";

/**
 * What features add to a view, and to its JSON. Each feature adds its fields to
 * this interface with `declare module`.
 */
// deno-lint-ignore no-empty-interface
export interface GameFacts {}

/** The engine's view plus the server's fields. Pages and JSON get only this. */
export interface GameView extends View {
  /** Null for an empty board, whose first shot starts the game. */
  id: string | null;
  /** The path of the invitation, while it can be accepted. */
  invite?: string;
  hint?: Odds;
  /** When the game ended, if that is known. */
  endedAt?: number;
  changedAt?: number;
  /** Whether the hunt is over, but its fleet is still secret. */
  isSealed?: boolean;
  kind: GameKind;
  facts: GameFacts;
}

/** A stored game as its player may know it. */
export function viewOf(
  { services }: Pick<RequestContext, "services">,
  seated: SeatedGame,
): GameView {
  const isSealed = isFleetSealed(services, seated);
  const game = { ...seated, state: { ...seated.state, isSealed } };
  const { id, kind, state, side } = game;
  const facts = Object.assign(
    {},
    ...services.features.map((it) => it.facts?.(game)),
  );
  return {
    ...project(state, side),
    id,
    kind,
    facts,
    invite: invitePath(game),
    endedAt: game.stored.ended,
    changedAt: game.stored.updated,
    isSealed,
  };
}

/** Whether a hunt was given up, and its fleet must stay hidden because others can still win with it. */
export function isFleetSealed(
  { now }: Services,
  { kind, state: { terms, phase, isSealed } }: LoadedGame,
): boolean {
  const isGivenUp = phase.is === "over" && phase.reason !== "sunk";
  return !!isSealed ||
    isGivenUp && now() < (kind.sealedUntil?.(terms.source) ?? 0);
}

/** The path of a game's invitation, while it can be accepted. */
export function invitePath({ stored, state }: LoadedGame): string | undefined {
  const isOpen = state.sides[1].seat.kind === "open" &&
    state.phase.is !== "over";
  return isOpen && stored.invitation ? `/join/${stored.invitation}` : undefined;
}

/** The view of a board on which no game has started yet. */
export function emptyView(
  rules: Rules,
  kind: GameKind = CASUAL,
  source: Source = { kind: kind.id },
): GameView {
  const state = evolve(
    initialState({ rules, turns: "solo", first: 0, source }, kind.policy),
    [
      ...openingEvents(0, { kind: "player", id: "" }),
      ...openingEvents(1, { kind: "hider" }),
    ],
  );
  return { ...project(state, 0), id: null, kind, facts: {} };
}

/** A string that changes whenever the opponent does something. */
export function opponentVersion(view: View): string {
  const { seat, ready, shots, resigned, reaction } = view.them;
  const presence = seat.kind === "open" ? "free" : ready ? "ready" : "placing";
  const isOutOfTime = view.you.timedOut || view.them.timedOut;
  const extras = [isOutOfTime && "time", reaction?.at].filter(Boolean);
  return [
    presence,
    shots.length,
    resigned && "opponent",
    rematchStanding(view),
    ...extras,
  ].join();
}

/** The same, but it also changes when the player acts on another device. */
export function pageVersion(view: View): string {
  const { shots, ready, resigned, hintedAt } = view.you;
  return [
    opponentVersion(view),
    shots.length,
    ready,
    resigned,
    hintedAt,
    view.deadline,
  ].join();
}

/** The topic that tells a player's event stream when their game changes. */
export function gameTopic(
  { services, player }: RequestContext,
  { id, side }: SeatedGame,
  versionOf: (view: View) => string,
): Topic {
  return {
    key: tables.game(id),
    versionOf(value): string | undefined {
      const game = decodeGame(services, id, value);
      return game
        ? versionOf(project(game.state, sideOf(game.state, player) ?? side))
        : undefined;
    },
  };
}
