import type { TurnRule } from "../../engine/match.ts";
import type { RulesId } from "../../engine/rules.ts";
import { isId } from "../ids.ts";
import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { keys } from "../store/keys.ts";
import type { Reader } from "../store/transaction.ts";
import {
  isOver,
  type ReplayedGame,
  type SeatedGame,
  sideOf,
} from "./replay.ts";
import { findGame, NO_COOKIE, saveGame } from "./saved_games.ts";

/** What whoever holds an invitation may know of its game. */
export interface Invitation {
  rules: RulesId;
  turns: TurnRule;
  /** Where the visitor stands: free to join, its host, or already its guest. */
  seat: "free" | "host" | "guest";
  /** The game's id, for those who sit in it. */
  id?: string;
}

/** Reads an invitation and changes nothing, as chat apps fetch links. */
export async function readInvitation(
  visit: Visit,
  token: string,
): Promise<Invitation> {
  const game = await invitedGame(visit, token, visit.services.store);
  const terms = { rules: game.record.rules, turns: game.record.duel!.turns };
  const side = sideOf(game, visit.visitor);
  return side === undefined
    ? { ...terms, seat: "free" }
    : { ...terms, seat: side === 0 ? "host" : "guest", id: game.id };
}

/**
 * Takes the free seat. Of two who race, the second is refused. So is a browser
 * that dropped the page's cookie, or the seat would be lost to everybody.
 */
export function acceptInvitation(
  visit: Visit,
  token: string,
  fromPage: boolean,
): Promise<SeatedGame> {
  const { services, visitor } = visit;
  if (fromPage && visit.isNew) throw new Refusal("cookie_needed", NO_COOKIE);
  return services.store.transact(token, async (transaction) => {
    const game = await invitedGame(visit, token, transaction);
    const side = sideOf(game, visitor);
    if (side === 0) {
      throw new Refusal(
        "own_invitation",
        "This is your own invitation. Send the link to your friend, who takes the other seat.",
      );
    }
    if (side === undefined) {
      game.record.seats[1].visitor = visitor;
      delete game.record.duel!.invitation;
      await saveGame(services, transaction, game, { newlySeated: true });
    }
    return { ...game, side: 1 };
  });
}

/** The game, if the visitor sits in it or its other seat is free. */
async function invitedGame(
  { services, visitor }: Visit,
  token: string,
  reader: Reader,
): Promise<ReplayedGame> {
  const id = isId(token) && await reader.get(keys.invitation(token));
  const game = await findGame(services, reader, String(id));
  const isFree = game?.record.duel?.invitation === token;
  if (!game?.record.duel || isFree && isOver(game)) {
    throw new Refusal(
      "not_found",
      "This invitation is mistyped, withdrawn or expired. Ask your friend for a new link.",
    );
  }
  if (isFree || sideOf(game, visitor) !== undefined) return game;
  throw new Refusal(
    "seat_taken",
    "Somebody else has already taken this seat. Ask your friend for a new link.",
  );
}
