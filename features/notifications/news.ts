import { LRUCache } from "lru-cache";
import { endingOf, outcomeOf } from "@/components/game/ending_text.ts";
import { gameName, opponentName } from "@/components/names.ts";
import { hasQuickClock } from "@/engine/match/clock.ts";
import { project, type View } from "@/engine/match/project.ts";
import {
  facesPerson,
  hasTurn,
  rematchStanding,
} from "@/engine/match/standing.ts";
import { isUnanswered } from "@/features/friends/mod.ts";
import { notify, type Wording } from "@/features/notifications/send.ts";
import { playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { type GameView, viewOf } from "@/server/games/view.ts";
import type { RequestContext } from "@/server/services.ts";

/** Notifies each player of a change to their game that somebody else made. */
export function announce(
  context: RequestContext,
  { actor, before, game }: Change,
): void {
  const { services } = context;
  const players = playersIn(game.state);
  if (!game.state.policy.remote || game.state.terms.turns === "solo") return;
  for (const { side, player } of players.filter((it) => it.player !== actor)) {
    const seated = { ...game, side };
    const view = viewOf(context, seated);
    const wording = newsIn(before && project(before.state, side), view);
    const isOffer = !before || rematchStanding(view) === "asked";
    if (
      !wording ||
      isOffer && !mayOfferAgain(`${actor} ${player}`, services.now())
    ) continue;
    notify(services, seated, wording);
  }
}

/**
 * What a player should be told about the change from one view of their game to
 * the next, if anything.
 */
export function newsIn(
  before: View | null,
  view: GameView,
): Wording | undefined {
  const headed =
    (key: "invitation" | "rematch" | "joined" | "accepted" | "turn"): Wording =>
    (t) => ({
      title: t(`notification.${key}`, { name: opponentName(t, view) }),
      body: gameName(t, view),
    });
  if (!facesPerson(view) || view.them.seat.kind === "open") return undefined;
  // A new rematch needs no notification; the previous game sends one.
  if (!before) return view.terms.series ? undefined : headed("invitation");
  if (view.phase.is === "over" && before.phase.is !== "over") {
    // A cancelled invitation is not announced, so removing a friend is silent.
    if (isUnanswered(before)) return undefined;
    return (t) => ({
      title: outcomeOf(t, view),
      body: t.sentences(`${gameName(t, view)}.`, endingOf(t, view)),
    });
  }
  if (before.them.seat.kind === "open") return headed("joined");
  if (
    rematchStanding(view) === "asked" && rematchStanding(before) !== "asked"
  ) return headed("rematch");
  // With a quick clock, the turn would be over before anybody read it.
  if (hasTurn(view) && !hasTurn(before) && !hasQuickClock(view.terms)) {
    return headed("turn");
  }
  const isAccepted = isUnanswered(before) && !isUnanswered(view) ||
    !before.rematch && view.rematch;
  return isAccepted ? headed("accepted") : undefined;
}

// Of one player's invitations and rematches, another is notified of only a few
// in an hour.
const OFFERS_AN_HOUR = 3;
const offerTimes = new LRUCache<string, number[]>({ max: 10_000 });

function mayOfferAgain(pair: string, now: number): boolean {
  const recent = (offerTimes.get(pair) ?? []).filter((it) =>
    it > now - 3_600_000
  );
  if (recent.length >= OFFERS_AN_HOUR) return false;
  offerTimes.set(pair, [...recent, now]);
  return true;
}
