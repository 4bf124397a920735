import { decide } from "../../engine/match/decide.ts";
import { type Persona, project } from "../../engine/match/project.ts";
import type { Terms } from "../../engine/match/terms.ts";
import { friendlySeat } from "../identity/profile.ts";
import { isId } from "../ids.ts";
import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { keys } from "../store/keys.ts";
import { act, type Outcome } from "./act.ts";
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
