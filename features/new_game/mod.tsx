import { isUntouched } from "../../components/game/game_screen.ts";
import type { Panels } from "../../components/game/panels.ts";
import { WaitingGames } from "../../components/game/waiting_games.tsx";
import type { Feature } from "../../server/feature.ts";
import { CASUAL } from "../../server/games/kinds.ts";
import { rulesFields, rulesName } from "../../server/games/rules_fields.ts";
import { waitingGames } from "../../server/games/waiting.ts";
import { lastChoices } from "../../server/identity/last_choices.ts";
import { readLadder } from "../ladder/standing.ts";
import { othersWaiting } from "../queue/pairing.ts";
import { Doors } from "./doors.tsx";
import { RulesMenu } from "./rules_menu.tsx";

const MOST_WAITING_SHOWN = 3;

/**
 * The ways from an empty board to another game. They leave with the first shot.
 */
export const newGames: Feature = {
  async gamePage({ state, url }, { view }): Promise<Panels | undefined> {
    if (view.kind !== CASUAL || view.terms.turns !== "solo") return undefined;
    const isAwaited = state.waiting && url.pathname === "/";
    const lead = isAwaited && (
      <WaitingGames games={await waitingGames(state, MOST_WAITING_SHOWN)} />
    );
    if (!isUntouched(view)) return { lead };
    const [others, { next }] = await Promise.all([
      othersWaiting(state),
      readLadder(state),
    ]);
    const { rules } = view.terms;
    const terms = { ...rulesFields(rules), turns: lastChoices(state).turns };
    return {
      lead,
      corner: <RulesMenu rules={rules} />,
      pageState: { corner: "wide" },
      offers: (
        <Doors
          terms={terms}
          level={next}
          othersWaiting={rulesName(rules) === "little" ? undefined : others}
        />
      ),
    };
  },
};
