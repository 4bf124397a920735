import type { Outcome } from "@/server/games/act.ts";
import { type GameKind, STRICT } from "@/server/games/kinds.ts";
import { rulesLabel } from "@/server/games/rules_fields.ts";
import { duelSetup } from "@/server/games/setup.ts";
import { duelTerms, startFrom } from "@/server/games/start.ts";

/** A duel in which one player has both seats. */
export const TWO_PLAYERS: GameKind = {
  id: "local",
  policy: { ...STRICT, counts: false, oneDevice: true },
  title: (t, { terms }) => t("game.local", { rules: rulesLabel(terms.rules) }),
  request: {
    value: "local",
    start(context, request, commands): Promise<Outcome> {
      const seat = { kind: "player", id: context.player } as const;
      return startFrom(
        context,
        request,
        commands,
        () =>
          duelSetup(context, duelTerms(request, TWO_PLAYERS.id), [seat, seat]),
      );
    },
  },
};
