import { project, type View } from "../../engine/match/project.ts";
import type { Outcome } from "../../server/games/act.ts";
import { CASUAL } from "../../server/games/kinds.ts";
import { findGame, sideOf } from "../../server/games/load.ts";
import { duelSetup } from "../../server/games/setup.ts";
import {
  duelTerms,
  type GameRequest,
  startFrom,
} from "../../server/games/start.ts";
import { friendlySeat } from "../../server/identity/profile.ts";
import { Refusal } from "../../server/refusal.ts";
import type { Visit } from "../../server/services.ts";
import { readFriends } from "./storage.ts";

/** How many of a player's invitations one friend can have waiting. */
export const MAX_INVITATIONS = 3;

const DIRECT = { kind: CASUAL.id, isDirect: true };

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
    const friend = (await readFriends(transaction, visit.player)).find((it) =>
      it.id === id
    );
    const isMutual = friend &&
      (await readFriends(transaction, friend.player)).some((it) =>
        it.player === visit.player
      );
    if (!isMutual) throw new Refusal({ reason: "not_found.friend" });
    const games = await Promise.all(
      friend.games.map((it) => findGame(visit.services, it)),
    );
    const waiting = games.filter((game) =>
      game && sideOf(game.state, visit.player) === 0 &&
      isUnanswered(project(game.state, 0))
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

/**
 * Whether a game is an invitation without a link, whose guest has not taken it
 * up yet.
 */
export function isUnanswered({ terms, phase, you, them }: View): boolean {
  const guest = you.side === 1 ? you : them;
  return "isDirect" in terms.source && !terms.series &&
    phase.is === "placing" && !guest.ready;
}
