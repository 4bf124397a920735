// The released JSON. Names here never change, whatever the inner ones do.
import type { View } from "../../engine/match/project.ts";
import {
  facesPerson,
  hasTurn,
  hasWon,
  isCancelled,
  rematchStanding,
  seriesScore,
} from "../../engine/match/standing.ts";
import { volleySize } from "../../engine/match/volley.ts";
import type { Rules } from "../../engine/rules.ts";
import { LEVELS } from "../../engine/solver/choose_shot.ts";
import type { Watched } from "../../features/watch/watching.ts";
import { personaName } from "../../messages/aliases.ts";
import { english } from "../../messages/words.ts";
import { dailyNumber } from "../days.ts";
import { rulesFields } from "./rules_fields.ts";
import type { GameView } from "./view.ts";

/** The values of the `opponent` field. */
export const OPPONENTS = [
  ...LEVELS,
  "friend",
  "local",
  "anyone",
  "challengers",
] as const;

/** A value of the `opponent` field. */
export type Opponent = typeof OPPONENTS[number];

/** Who is on the other side of a duel. */
export function opponentIn(
  { terms: { source }, them: { seat } }: View,
): Opponent {
  if (seat.kind === "computer") return seat.level;
  if (source.kind === "draft") return "challengers";
  return source.kind === "queue"
    ? "anyone"
    : source.kind === "local"
    ? "local"
    : "friend";
}

/** A view as programs get it; docs/http.md describes each field. */
export function publicJson(view: GameView): object {
  const { terms, you, them } = view;
  return {
    id: view.id,
    ...rulesJson(terms.rules),
    status: statusOf(view),
    guesses: you.shots.length,
    shots: you.shots,
    fleet: them.fleet,
    resigned: you.resigned ? "you" : them.resigned && "opponent",
    cancelled: isCancelled(view) || undefined,
    timedOut: you.timedOut ? "you" : them.timedOut && "opponent",
    clock: terms.clock,
    deadline: view.deadline && new Date(view.deadline).toISOString(),
    assisted: you.hintedAt !== undefined || undefined,
    hint: view.hint,
    hider: terms.source.kind === "ghost" ? "ghost" : undefined,
    hidingPlaces: view.hidingPlaces,
    watch: view.watch,
    challenge: view.challenge,
    commitment: view.commitment,
    proof: view.proof,
    dailyNumber: terms.source.kind === "daily"
      ? dailyNumber(terms.source.date)
      : undefined,
    daily: terms.source.kind === "daily" ? terms.source.date : undefined,
    ...terms.turns !== "solo" && duelFields(view),
  };
}

/**
 * A watched game as programs get it: for each side, its shots and the fleet
 * that it hides.
 */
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

/**
 * A rule set's id and size, and for a custom one its `ships` and `touching`.
 */
export function rulesJson(rules: Rules): object {
  return { ...rulesFields(rules), size: rules.size };
}

function duelFields(view: GameView): object {
  const { terms, you, them } = view;
  return {
    opponent: opponentIn(view),
    turns: terms.turns,
    youStart: terms.first === you.side,
    ready: you.ready,
    opponentReady: them.ready,
    yourTurn: hasTurn(view),
    volley: terms.turns === "salvo" && view.phase.is === "playing"
      ? volleySize(terms, you.shots, them.shots)
      : undefined,
    incoming: them.shots,
    replies: them.latestRun,
    ownFleet: you.fleet,
    side: terms.source.kind === "local" ? you.side : undefined,
    opponentName: them.seat.kind === "player" && facesPerson(view)
      ? personaName(english, them.seat)
      : undefined,
    reaction: them.reaction?.reaction,
    series: terms.series &&
      [you, them].map(({ side }) => seriesScore(view)[side]),
    invite: view.invite,
    rematch: rematchStanding(view),
    rematchId: facesPerson(view) ? view.rematch : undefined,
  };
}

/**
 * Programs wait for `won` or `lost`, so a cancelled game has one of them too.
 */
function statusOf(view: View): string {
  if (view.phase.is !== "over") return view.phase.is;
  return hasWon(view) || view.them.resigned ? "won" : "lost";
}
