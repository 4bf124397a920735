import { openingEvents } from "../../engine/match/events.ts";
import { evolve } from "../../engine/match/evolve.ts";
import { project, type View } from "../../engine/match/project.ts";
import { rematchStanding } from "../../engine/match/standing.ts";
import { initialState } from "../../engine/match/state.ts";
import { otherSide, type Source } from "../../engine/match/terms.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Odds } from "../../engine/solver/odds.ts";
import { commitmentTo, proofOf } from "../../features/proof/proof.ts";
import type { Topic } from "../http/live.ts";
import { keys } from "../store/keys.ts";
import { decodeGame, type LoadedGame, type SeatedGame } from "./load.ts";

/** A view with what the server adds. Pages, JSON and events get only this. */
export interface GameView extends View {
  /** Null for an empty board, whose first shot starts the game. */
  id: string | null;
  /** The path of the invitation, while it can be accepted. */
  invite?: string;
  hint?: Odds;
  /** The layouts that the ghost can still take. */
  hidingPlaces?: number;
  /**
   * The paths of the player's public link, and of the challenge that it is part
   * of.
   */
  watch?: string;
  challenge?: string;
  /**
   * The hidden fleet's fingerprint once it is fixed, and at the end what hashes
   * to it.
   */
  commitment?: string;
  proof?: string;
}

/** A stored game as its player may know it. */
export function viewOf(game: SeatedGame): GameView {
  const {
    id,
    stored: { salt },
    state,
    state: { terms: { rules, source }, phase, sides },
    side,
  } = game;
  const { link } = sides[source.kind === "local" ? 0 : side];
  const code = source.kind === "challenge" ? source.code : state.challenge;
  const hider = sides[otherSide(side)];
  const proof = salt && hider.facts.ready
    ? proofOf(rules, hider.layout, salt)
    : undefined;
  return {
    ...project(state, side),
    id,
    invite: invitePath(game),
    watch: link && `/watch/${link}`,
    challenge: code && `/c/${code}`,
    commitment: proof && commitmentTo(proof),
    proof: phase.is === "over" ? proof : undefined,
  };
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
  source: Source = { kind: "casual" },
): GameView {
  const state = evolve(
    initialState({ rules, turns: "solo", first: 0, source }),
    [
      ...openingEvents(0, { kind: "player", id: "" }),
      ...openingEvents(1, { kind: "hider" }),
    ],
  );
  return { ...project(state, 0), id: null };
}

/** A text that changes whenever the other side of a duel does something. */
export function opponentStamp(view: View): string {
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

/** What one side's event stream follows. */
export function opponentTopic({ id, side }: SeatedGame): Topic {
  return {
    key: keys.game(id),
    stampOf(value): string | undefined {
      const game = decodeGame(id, value);
      return game ? opponentStamp(project(game.state, side)) : undefined;
    },
  };
}
