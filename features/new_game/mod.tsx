import type { Panels } from "../../components/game/panels.ts";
import { WaitingGames } from "../../components/game/waiting_games.tsx";
import type { Feature } from "../../server/feature.ts";
import { CASUAL } from "../../server/games/kinds.ts";
import { waitingGames } from "../../server/games/waiting.ts";
import { lastChoices } from "../../server/identity/last_choices.ts";
import { othersWaiting } from "../queue/pairing.ts";
import { QuickStart } from "./quick_start.tsx";
import { RulesMenu } from "./rules_menu.tsx";

const MOST_WAITING_SHOWN = 3;

/** The ways from a casual hunt to another game. */
export const newGames: Feature = {
  async gamePage({ state, url }, screen): Promise<Panels | undefined> {
    const { kind, terms, you } = screen.view;
    if (kind !== CASUAL || terms.turns !== "solo") return undefined;
    const others = you.shots.length === 0 ? await othersWaiting(state) : 0;
    const isAwaited = state.waiting && url.pathname === "/";
    return {
      lead: isAwaited && (
        <WaitingGames games={await waitingGames(state, MOST_WAITING_SHOWN)} />
      ),
      offers: <QuickStart last={lastChoices(state)} othersWaiting={others} />,
      tools: <RulesMenu screen={screen} />,
    };
  },
};
