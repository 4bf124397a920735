import { project } from "../../engine/match/project.ts";
import { act, type Outcome } from "../../server/games/act.ts";
import { DIRECT, isUnanswered } from "../../server/games/invitations.ts";
import { CASUAL } from "../../server/games/kinds.ts";
import { findGame, type SeatedGame, sideOf } from "../../server/games/load.ts";
import { duelSetup } from "../../server/games/setup.ts";
import {
  duelTerms,
  type GameRequest,
  startFrom,
} from "../../server/games/start.ts";
import { friendlySeat } from "../../server/identity/profile.ts";
import { orRefusal, Refusal } from "../../server/refusal.ts";
import { unkeyed, type Visit } from "../../server/services.ts";
import { ifReadable } from "../../server/store/format.ts";
import { findFriend, type Friend, readFriends } from "./storage.ts";

/** How many of a player's invitations one friend can have waiting. */
export const MAX_INVITATIONS = 3;

/**
 * Starts a game in which a friend has the other seat already. It waits on their
 * front page.
 */
export function inviteFriend(
  visit: Visit,
  request: GameRequest,
  id: string,
): Promise<Outcome> {
  return startFrom(visit, request, [], async (transaction) => {
    const friend = await findFriend(transaction, visit.player, id);
    const isMutual = friend &&
      (await readFriends(transaction, friend.player)).some((it) =>
        it.player === visit.player
      );
    if (!isMutual) throw new Refusal({ reason: "not_found.friend" });
    const waiting = (await unansweredWith(visit, friend)).filter(({ side }) =>
      side === 0
    );
    if (waiting.length >= MAX_INVITATIONS) {
      throw new Refusal({
        reason: "too_many_games.invitations",
        count: MAX_INVITATIONS,
      });
    }
    const seats = await Promise.all(
      [visit, { ...visit, player: friend.player }].map(friendlySeat),
    );
    const terms = { ...duelTerms(request, CASUAL.id), source: DIRECT };
    return { ...await duelSetup(visit, terms, seats), absent: 1 };
  });
}

/** An invitation between the player and a friend that waits already, whoever made it. */
export async function waitingInvitation(
  visit: Visit,
  id: string,
): Promise<SeatedGame | undefined> {
  const friend = await findFriend(visit.services.store, visit.player, id);
  return friend && (await unansweredWith(visit, friend))[0];
}

/** Cancels the invitations between the player and a friend, whoever made them. */
export async function cancelInvitations(
  visit: Visit,
  friend: Friend,
): Promise<void> {
  for (const { id } of await unansweredWith(visit, friend)) {
    await orRefusal(act(unkeyed(visit), id, [{ type: "cancel" }]), [
      "game_changed",
      "game_over",
    ]);
  }
}

async function unansweredWith(
  { services, player }: Visit,
  { games }: Friend,
): Promise<SeatedGame[]> {
  const found = await Promise.all(
    games.map((id) => ifReadable(findGame(services, id))),
  );
  return found.flatMap((game) => {
    const side = game ? sideOf(game.state, player) : undefined;
    return game && side !== undefined && isUnanswered(project(game.state, side))
      ? [{ ...game, side }]
      : [];
  });
}
