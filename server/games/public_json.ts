// The public JSON of a game. Its field names must never change.

import type { View } from "@/engine/match/project.ts";
import {
  facesPerson,
  hasTurn,
  hasWon,
  isCancelled,
  rematchStanding,
  seriesScore,
} from "@/engine/match/standing.ts";
import { firesVolleys, hasWeapons, isHunt } from "@/engine/match/turns.ts";
import { volleySize } from "@/engine/match/volley.ts";
import { chargeAfter } from "@/engine/match/weapons.ts";
import type { Rules } from "@/engine/rules.ts";
import { LEVELS } from "@/engine/solver/choose_shot.ts";
import { english } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import { rulesFields } from "@/server/games/rules_fields.ts";
import type { GameView } from "@/server/games/view.ts";

/** The values of the `opponent` field. */
export const OPPONENTS = [
  ...LEVELS,
  "friend",
  "local",
  "anyone",
  "challengers",
] as const;

/** Who is on the other side of a duel, as the `opponent` field has it. */
export function opponentIn({ kind, them: { seat } }: GameView): string {
  return seat.kind === "computer"
    ? seat.level
    : kind.request?.value ?? "friend";
}

/** A view as JSON; docs/http.md describes each field. */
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
    timedOut: you.timedOut ? "you" : them.timedOut && "opponent",
    clock: terms.clock,
    deadline: view.deadline && new Date(view.deadline).toISOString(),
    assisted: you.hintedAt !== undefined || undefined,
    hint: view.hint,
    ...view.facts,
    ...!isHunt(terms) && duelFields(view),
  };
}

/**
 * A rule set's id and size, and for a custom one its `ships` and `touching`.
 */
export function rulesJson(rules: Rules): object {
  return { ...rulesFields(rules), size: rules.size, rocks: rules.rocks };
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
    volley: firesVolleys(terms) && view.phase.is === "playing"
      ? volleySize(terms, you.shots, them.shots)
      : undefined,
    charge: hasWeapons(terms) ? chargeAfter(you.shots) : undefined,
    incoming: them.shots,
    replies: them.latestRun,
    ownFleet: you.fleet,
    side: view.policy.oneDevice ? you.side : undefined,
    opponentName: them.seat.kind === "player" && facesPerson(view)
      ? formatName(english, them.seat)
      : undefined,
    reaction: them.reaction?.reaction,
    series: terms.series &&
      [you, them].map(({ side }) => seriesScore(view)[side]),
    invite: view.invite,
    rematch: rematchStanding(view),
    rematchId: facesPerson(view) ? view.rematch : undefined,
  };
}

function statusOf(view: View): string {
  if (view.phase.is !== "over") return view.phase.is;
  return isCancelled(view) ? "cancelled" : hasWon(view) ? "won" : "lost";
}
