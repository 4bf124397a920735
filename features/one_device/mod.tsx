import { pageUrl } from "../../components/game/game_screen.ts";
import type { Panels } from "../../components/game/panels.ts";
import { localName } from "../../components/names.ts";
import { hitsShort } from "../../engine/match/standing.ts";
import type { Feature } from "../../server/feature.ts";
import type { Outcome } from "../../server/games/act.ts";
import { type GameKind, STRICT } from "../../server/games/kinds.ts";
import { rulesName } from "../../server/games/rules_fields.ts";
import { duelSetup } from "../../server/games/setup.ts";
import { duelTerms, startFrom } from "../../server/games/start.ts";
import { Handover, SharedBattle } from "./screens.tsx";
import { localStatus } from "./status.ts";

const TWO_PLAYERS: GameKind = {
  id: "local",
  policy: { ...STRICT, counts: false, oneDevice: true },
  title: (t, { terms }) => t("game.local", { rules: rulesName(terms.rules) }),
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
    const { view, view: { kind, phase, you, them } } = screen;
    if (kind !== TWO_PLAYERS) return undefined;
    const status = localStatus(t, view);
    if (phase.is !== "placing") {
      const verdict = t("local.short", {
        name: localName(t, them.side),
        count: hitsShort(view, them),
      });
      return { status, verdict, body: <SharedBattle screen={screen} /> };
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
