import { pageUrl } from "../../components/game/game_screen.ts";
import type { Panels } from "../../components/game/panels.ts";
import type { Feature } from "../../server/feature.ts";
import type { Outcome } from "../../server/games/act.ts";
import { type GameKind, STRICT } from "../../server/games/kinds.ts";
import { rulesLabel } from "../../server/games/rules_fields.ts";
import { duelSetup } from "../../server/games/setup.ts";
import { duelTerms, startFrom } from "../../server/games/start.ts";
import { Handover, SharedBattle } from "./screens.tsx";
import { localStatus } from "./status.ts";

const TWO_PLAYERS: GameKind = {
  id: "local",
  policy: { ...STRICT, counts: false, oneDevice: true },
  title: (t, { terms }) => t("game.local", { rules: rulesLabel(terms.rules) }),
  request: {
    value: "local",
    start(visit, request, commands): Promise<Outcome> {
      const seat = { kind: "player", id: visit.player } as const;
      return startFrom(
        visit,
        request,
        commands,
        () =>
          duelSetup(visit, duelTerms(request, TWO_PLAYERS.id), [seat, seat]),
      );
    },
  },
};

/** Two players who pass one device between them. */
export const oneDevice: Feature = {
  kinds: [TWO_PLAYERS],
  gamePage({ url, state: { t } }, screen): Panels | undefined {
    const { view, view: { kind, phase, you } } = screen;
    if (kind !== TWO_PLAYERS) return undefined;
    const status = localStatus(t, view);
    if (phase.is !== "placing") {
      return { status, body: <SharedBattle screen={screen} /> };
    }
    const query = `?uncovered=${you.side}`;
    return url.searchParams.get("uncovered") === String(you.side)
      ? { query }
      : {
        status,
        body: <Handover screen={screen} uncoverUrl={pageUrl(view) + query} />,
      };
  },
};
