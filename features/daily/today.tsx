import { isUntouched } from "../../components/game/game_screen.ts";
import type { Panels } from "../../components/game/panels.ts";
import { DoorLink } from "../../components/ui/door.tsx";
import { Icon } from "../../components/ui/icon.tsx";
import { CASUAL } from "../../server/games/kinds.ts";
import { findAttempt } from "../../server/games/own_game.ts";
import { rulesName } from "../../server/games/rules_fields.ts";
import type { GameView } from "../../server/games/view.ts";
import type { RequestState } from "../../server/http/context.ts";
import { orRefusal, Refusal } from "../../server/refusal.ts";
import type { Visit } from "../../server/services.ts";
import { UNREADABLE } from "../../server/store/format.ts";
import { readFigures } from "../record/figures.ts";
import { today } from "./board.ts";
import { dailyFleet, markOn } from "./marks.ts";

/**
 * The way to today's board from other games: on an empty board, and as a next
 * step while it is unplayed.
 */
export async function invitationToToday(
  state: RequestState,
  view: GameView,
): Promise<Panels | undefined> {
  const { t } = state;
  const isHome = view.kind === CASUAL && isUntouched(view);
  const isEnding = view.phase.is === "over" &&
    rulesName(view.terms.rules) !== "little";
  if (!isHome && !isEnding) return undefined;
  const [isPlayed, totals] = state.isNew
    ? []
    : await Promise.all([hasPlayed(state, today(state)), readFigures(state)]);
  const about = [
    isPlayed ? t("daily.played") : totals?.streak && t("daily.unplayed"),
    totals?.streak && t("daily.streakOf", { count: totals.streak }),
  ].filter(Boolean).join(" · ");
  const door = (
    <DoorLink
      href="/daily"
      picture={
        <span class="text-accent">
          <Icon name={isPlayed ? "tick" : "day"} />
        </span>
      }
      title={t("archive.today")}
      about={about || isEnding && t("daily.about")}
    />
  );
  return isHome
    ? { tools: <div id="today" class="card min-w-0 grow *:py-0">{door}</div> }
    : { nextStep: !isPlayed && door };
}

/**
 * Whether the player has finished the board of a date, or can no longer try it.
 */
export async function hasPlayed(visit: Visit, date: string): Promise<boolean> {
  const attempt = await orRefusal(
    findAttempt(visit, dailyFleet(date)),
    UNREADABLE,
  );
  if (attempt instanceof Refusal) return false;
  return attempt ? attempt.state.phase.is === "over" : date === today(visit) &&
    await markOn(visit.services.store, visit.player, date) === "played";
}
