import { restartWait } from "@/engine/match/clock.ts";
import { type Event, openingEvents } from "@/engine/match/events.ts";
import { evolve } from "@/engine/match/evolve.ts";
import { initialState } from "@/engine/match/state.ts";
import {
  type Seat,
  type Side,
  SIDES,
  type Source,
  type Terms,
} from "@/engine/match/terms.ts";
import { type Layout, randomLayout } from "@/engine/placement.ts";
import { secureRandom } from "@/engine/random.ts";
import type { Rules } from "@/engine/rules.ts";
import { CASUAL, kindOf } from "@/server/games/kinds.ts";
import type { LoadedGame } from "@/server/games/load.ts";
import { hidingJob } from "@/server/games/solver_jobs.ts";
import { randomId, randomText } from "@/server/ids.ts";
import type { RequestContext, Services } from "@/server/services.ts";
import { appendEvents, formatTerms } from "@/server/store/game_text.ts";

/** Everything needed to create a game. */
export interface Setup {
  terms: Terms;
  events: Event[];
  invitation?: string;
  /** The side that has not seen the game yet. */
  absent?: Side;
  /** Random, unless the fleet's fingerprint was shown before the game began. */
  salt?: string;
}

/** A solo hunt, for a random fleet unless one is given. */
export function soloSetup(
  player: string,
  rules: Rules,
  source: Source = { kind: CASUAL.id },
  layout: Layout = randomLayout(rules, secureRandom),
  name?: string,
): Setup {
  return {
    terms: { rules, turns: "solo", first: 0, source },
    events: [
      ...openingEvents(0, { kind: "player", id: player, ...name && { name } }),
      ...openingEvents(1, { kind: "hider" }, layout),
    ],
  };
}

/**
 * A duel, with random fleets unless the host brings one or Admiral hides one. A
 * friend's seat gets an invitation.
 */
export async function duelSetup(
  context: RequestContext,
  terms: Terms,
  seats: readonly Seat[],
  hostLayout?: Layout,
): Promise<Setup> {
  const isAdmiral = seats[1].kind === "computer" &&
    seats[1].level === "admiral";
  const guestLayout = isAdmiral
    ? await context.services.workers.run(context, hidingJob, terms.rules)
    : undefined;
  const layouts = [hostLayout, guestLayout].map((it) =>
    it ?? randomLayout(terms.rules, secureRandom)
  );
  const invites = seats[1].kind === "open" && terms.source.kind === CASUAL.id;
  return {
    terms,
    events: SIDES.flatMap((side) =>
      openingEvents(side, seats[side], layouts[side])
    ),
    invitation: invites ? randomId() : undefined,
  };
}

/** A game that is not stored yet. */
export function newGame(
  services: Services,
  id: string,
  { terms, events: opening, absent, ...links }: Setup,
): LoadedGame {
  const now = services.now();
  const kind = kindOf(services, terms.source);
  const seated = evolve(initialState(terms, kind.policy), opening);
  const wait = restartWait(seated, now, absent);
  const events = [...opening, ...wait];
  const stored = {
    created: now,
    updated: now,
    terms: formatTerms(terms),
    events: appendEvents([], events),
    receipts: "",
    // The ghost's fleet moves, so it has no proof and needs no salt.
    salt: kind.dodge ? undefined : randomText(16, "hex"),
    ...links,
  };
  return { id, kind, stored, state: evolve(seated, wait) };
}
