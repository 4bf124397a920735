import {
  keepWaiting,
  meetAnyone,
  USUAL_QUEUE,
  waitingHooks,
} from "@/features/queue/commands.ts";
import { QUEUE } from "@/features/queue/store.ts";
import { CASUAL, type GameKind, STRICT } from "@/server/games/kinds.ts";
import { rulesLabel } from "@/server/games/rules_fields.ts";
import { duelTerms } from "@/server/games/start.ts";

/** A duel with whoever is waiting in the queue. */
export const STRANGERS: GameKind = {
  id: QUEUE,
  // Nobody waits for a stranger for longer than ten minutes.
  policy: { ...STRICT, remote: true, seatSeconds: 600 },
  title: (t, view) =>
    view.them.seat.kind === "player"
      ? CASUAL.title(t, view)
      : t("game.anyone", { rules: rulesLabel(view.terms.rules) }),
  onOpen: keepWaiting,
  streamHooks: waitingHooks,
  request: {
    value: "anyone",
    start: (context, { clock = USUAL_QUEUE.clock, ...request }) =>
      meetAnyone(context, duelTerms({ ...request, clock }, QUEUE)),
  },
};
