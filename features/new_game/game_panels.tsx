import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { WaitingGames } from "@/components/game/waiting_games.tsx";
import { readLadder } from "@/features/ladder/mod.ts";
import {
  ComputerButton,
  QuickStart,
} from "@/features/new_game/quick_start.tsx";
import { RulesMenu } from "@/features/new_game/rules_menu.tsx";
import { othersWaiting } from "@/features/queue/mod.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import { rulesFields, rulesName } from "@/server/games/rules_fields.ts";
import { remindersFor, waitingGames } from "@/server/games/waiting.ts";
import type { RouteContext } from "@/server/http/context.ts";
import { lastChoices } from "@/server/identity/last_choices.ts";

const MOST_WAITING_SHOWN = 3;
// Somebody who has only tried the board may still be looking for the computer.
const SHOTS_WITH_OFFER = 5;

/**
 * On the front page: the games that wait, and until the first shot, buttons
 * that start other games.
 */
export async function newGamePanels(
  { state, url }: RouteContext,
  { view }: Screen,
): Promise<Panels | undefined> {
  if (view.kind !== CASUAL || view.terms.turns !== "solo") return undefined;
  const lead = url.pathname === "/" && (
    <WaitingGames
      games={state.waiting ? await waitingGames(state, MOST_WAITING_SHOWN) : []}
      reminders={await remindersFor(state)}
    />
  );
  const { rules } = view.terms;
  const { length } = view.you.shots;
  if (
    view.phase.is === "over" || view.terms.labels || length > SHOTS_WITH_OFFER
  ) return { lead };
  const { next } = await readLadder(state);
  const terms = { ...rulesFields(rules), turns: lastChoices(state).turns };
  if (length > 0) {
    return { lead, tools: <ComputerButton terms={terms} level={next} /> };
  }
  return {
    lead,
    corner: <RulesMenu rules={rules} />,
    pageState: { corner: "wide" },
    offers: (
      <QuickStart
        terms={terms}
        level={next}
        othersWaiting={rulesName(rules) === "little"
          ? 0
          : await othersWaiting(state)}
      />
    ),
  };
}
