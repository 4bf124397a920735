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
  const players = playersIn(game.state);
  if (!game.state.policy.remote || game.state.terms.turns === "solo") return;
  for (const { side } of players.filter(({ player }) => player !== actor)) {
    const seated = { ...game, side };
    const wording = newsIn(
      before && project(before.state, side),
      viewOf(context, seated),
    );
    if (wording) notify(context.services, seated, wording);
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
