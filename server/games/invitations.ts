import { decide } from "../../engine/match/decide.ts";
import {
  type Persona,
  project,
  type View,
} from "../../engine/match/project.ts";
import type { Terms } from "../../engine/match/terms.ts";
import { friendlySeat } from "../identity/profile.ts";
import { isId } from "../ids.ts";
import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { keys } from "../store/keys.ts";
import { act, type Outcome } from "./act.ts";
import { CASUAL } from "./kinds.ts";
import { findGame, type LoadedGame, sideOf } from "./load.ts";
import { invitePath } from "./view.ts";

/** What whoever holds an invitation may know of its game. */
export interface Invitation {
  terms: Terms;
  host?: Persona;
  /** Where the player stands: free to join, its host, or already its guest. */
  seat: "free" | "host" | "guest";
  /** The game's id, for those who sit in it. */
  id?: string;
}

/** Reads an invitation and changes nothing, as chat apps fetch links. */
export async function readInvitation(
  visit: Visit,
  token: string,
): Promise<Invitation> {
  const { player } = visit;
  const { id, state } = await invitedGame(visit, token);
  const decision = decide(state, 1, {
    type: "join",
    seat: { kind: "player", id: player },
  }, visit.services.now());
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
  visit: Visit,
  token: string,
): Promise<Outcome> {
  const { id } = await invitedGame(visit, token);
  return act(visit, id, [{ type: "join", seat: await friendlySeat(visit) }]);
}

/** The invitation to somebody else's game, while it has a free seat. */
export async function invitationTo(
  { services }: Visit,
  id: string,
): Promise<string | undefined> {
  const game = await findGame(services, id);
  return game ? invitePath(game) : undefined;
}

async function invitedGame(
  { services }: Visit,
  token: string,
): Promise<LoadedGame> {
  const id = isId(token) && await services.store.get(keys.invitation(token));
  const game = await findGame(services, String(id));
  if (!game) throw new Refusal({ reason: "not_found.invitation" });
  return game;
}

/** The source of a casual game whose guest is seated from the start, with no link. */
export const DIRECT = { kind: CASUAL.id, isDirect: true };

/** Whether a game is such an invitation, which its guest has not taken up. It may have been cancelled since. */
export function wasNeverAccepted({ terms, you, them }: View): boolean {
  const guest = you.side === 1 ? you : them;
  return "isDirect" in terms.source && !terms.series && !guest.ready;
}

/** Whether such an invitation still waits for its guest. */
export function isUnanswered(view: View): boolean {
  return wasNeverAccepted(view) && view.phase.is === "placing";
}
