import { decide } from "@/engine/match/decide.ts";
import {
  type DisplayName,
  project,
  type View,
} from "@/engine/match/project.ts";
import type { Terms } from "@/engine/match/terms.ts";
import { act, type Outcome } from "@/server/games/act.ts";
import { findGame, type LoadedGame, sideOf } from "@/server/games/load.ts";
import { invitePath } from "@/server/games/view.ts";
import { namedSeat } from "@/server/identity/profile.ts";
import { isId } from "@/server/ids.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { tables } from "@/server/store/tables.ts";
import { CASUAL } from "@/server/games/kinds.ts";

/** What whoever holds an invitation may know of its game. */
export interface Invitation {
  terms: Terms;
  host?: DisplayName;
  /** Where the player stands: free to join, its host, or already its guest. */
  seat: "free" | "host" | "guest";
  /** The game's id, for those who sit in it. */
  id?: string;
}

/**
 * Reads an invitation. It writes nothing, as chat apps fetch links for
 * previews.
 */
export async function readInvitation(
  context: RequestContext,
  token: string,
): Promise<Invitation> {
  const { player } = context;
  const { id, state } = await invitedGame(context, token);
  const decision = decide(state, 1, {
    type: "join",
    seat: { kind: "player", id: player },
  }, context.services.now());
  if (!Array.isArray(decision) && decision.reason !== "own_invitation") {
    throw new Refusal(decision);
  }
  const side = sideOf(state, player);
  const { seat } = project(state, 1).them;
  return side === undefined
    ? {
      terms: state.terms,
      seat: "free",
      host: seat.kind === "player" ? seat : undefined,
    }
    : { terms: state.terms, seat: side === 0 ? "host" : "guest", id };
}

/** Takes the free seat. Of two who race, the second is refused. */
export async function acceptInvitation(
  context: RequestContext,
  token: string,
): Promise<Outcome> {
  const [{ id }, seat] = await Promise.all([
    invitedGame(context, token),
    namedSeat(context),
  ]);
  return act(context, id, [{ type: "join", seat }]);
}

/** The invitation to somebody else's game, while it has a free seat. */
export async function invitationTo(
  { services }: RequestContext,
  id: string,
): Promise<string | undefined> {
  const game = await findGame(services, id);
  return game ? invitePath(game) : undefined;
}

async function invitedGame(
  { services }: RequestContext,
  token: string,
): Promise<LoadedGame> {
  const id = isId(token) && await services.store.get(tables.invitation(token));
  const game = await findGame(services, String(id));
  if (!game) throw new Refusal({ reason: "not_found.invitation" });
  return game;
}

/**
 * The source of a direct invitation: a game with a friend that needs no link.
 */
export const DIRECT = { kind: CASUAL.id, isDirect: true };

/** Whether a game is a direct invitation that its guest never accepted. */
export function wasNeverAccepted({ terms, you, them }: View): boolean {
  const guest = you.side === 1 ? you : them;
  return "isDirect" in terms.source && !terms.series && !guest.ready;
}

/**
 * Whether a game is a direct invitation that is still waiting for its guest.
 */
export function isUnanswered(view: View): boolean {
  return wasNeverAccepted(view) && view.phase.is === "placing";
}
