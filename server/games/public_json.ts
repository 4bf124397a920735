// The released JSON. Names here never change, whatever the inner ones do.
import type { View } from "../../engine/match/project.ts";
import {
  facesPerson,
  hasTurn,
  hasWon,
  isCancelled,
  rematchStanding,
} from "../../engine/match/standing.ts";
import { type Level, LEVELS } from "../../engine/solver/choose_shot.ts";
import type { GameView } from "./view.ts";

/** The values of the `opponent` field. */
export const OPPONENTS = [...LEVELS, "friend"] as const;

/** A value of the `opponent` field. */
export type Opponent = typeof OPPONENTS[number];

/** Who is on the other side of a duel. */
export function opponentIn({ them: { seat } }: View): Level | "friend" {
  return seat.kind === "computer" ? seat.level : "friend";
}

/** A view as programs get it; docs/http.md describes each field. */
export function publicJson(view: GameView): object {
  const { terms, you, them } = view;
  return {
    id: view.id,
    rules: terms.rules.id,
    size: terms.rules.size,
    status: statusOf(view),
    guesses: you.shots.length,
    shots: you.shots,
    fleet: them.fleet,
    resigned: you.resigned ? "you" : them.resigned && "opponent",
    cancelled: isCancelled(view) || undefined,
    assisted: you.hintedAt !== undefined || undefined,
    hint: view.hint,
    daily: terms.source.kind === "daily" ? terms.source.date : undefined,
    ...terms.turns !== "solo" && duelFields(view),
  };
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
    incoming: them.shots,
    replies: them.latestRun,
    ownFleet: you.fleet,
    invite: view.invite,
    rematch: rematchStanding(view),
    rematchId: facesPerson(view) ? view.rematch : undefined,
  };
}

/** Programs wait for `won` or `lost`, so a cancelled game has one of them too. */
function statusOf(view: View): string {
  if (view.phase.is !== "over") return view.phase.is;
  return hasWon(view) || view.them.resigned ? "won" : "lost";
}
