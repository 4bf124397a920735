import type { JSX } from "preact";
import { CrewFace } from "../../components/faces.tsx";
import { gameUrl } from "../../components/game/game_screen.ts";
import type { Panels } from "../../components/game/panels.ts";
import { GameDoor } from "../../components/ui/door.tsx";
import { Form } from "../../components/ui/form.tsx";
import type { SideView, View } from "../../engine/match/project.ts";
import { hasWon } from "../../engine/match/standing.ts";
import { lastVolley } from "../../engine/match/volley.ts";
import type { Shot } from "../../engine/shot.ts";
import { type Level, LEVELS } from "../../engine/solver/choose_shot.ts";
import type { Feature } from "../../server/feature.ts";
import { rulesFields, rulesName } from "../../server/games/rules_fields.ts";
import type { GameView } from "../../server/games/view.ts";
import type { RequestState } from "../../server/http/context.ts";
import { readLadder } from "./standing.ts";

/** The cookie that keeps the characters from speaking. */
export const QUIET_COOKIE = "battleship-quiet";

/** The computer's five levels as characters to beat, one after another. */
export const ladder: Feature = {
  async gamePage({ state, state: { t } }, screen): Promise<Panels | undefined> {
    const { view, view: { them: { seat } } } = screen;
    const nextStep = view.phase.is === "over" &&
      await nextRankDoor(state, view);
    if (seat.kind !== "computer") return { nextStep };
    const isQuiet = !!state.cookies[QUIET_COOKIE];
    const occasion = !isQuiet && occasionOf(view);
    return {
      nextStep,
      speech: occasion
        ? {
          id: occasion + view.them.shots.length,
          words: t(`says.${seat.level}.${occasion}`),
        }
        : undefined,
      more: (
        <Form action={gameUrl(screen, "/quiet")} updates>
          <button
            type="submit"
            name="quiet"
            value={isQuiet ? "no" : "yes"}
            class="item"
          >
            {t(isQuiet ? "reaction.unmute" : "reaction.mute")}
          </button>
        </Form>
      ),
    };
  },
};

/**
 * A character speaks at the end, and at each side's first and third sinking.
 */
function occasionOf(view: View): "won" | "lost" | "sank" | "sunk" | undefined {
  const { phase, you, them } = view;
  if (phase.is === "over") {
    return phase.reason !== "sunk" ? undefined : hasWon(view) ? "lost" : "won";
  }
  const isRemarkable = (
    { shots }: SideView,
    latest: readonly Shot[],
  ): boolean =>
    latest.some(({ result }) => result === "sunk") &&
    [1, 3].includes(shots.filter(({ result }) => result === "sunk").length);
  if (isRemarkable(you, lastVolley(you))) return "sunk";
  return isRemarkable(
      them,
      them.shots.slice(them.shots.length - them.latestRun),
    )
    ? "sank"
    : undefined;
}

/** After a won duel, the character above; after a hunt, the player's next. */
async function nextRankDoor(
  state: RequestState,
  view: GameView,
): Promise<JSX.Element | undefined> {
  const { t } = state;
  const { terms: { rules, turns }, them: { seat } } = view;
  let level: Level | undefined;
  if (seat.kind === "computer" && hasWon(view)) {
    level = LEVELS[LEVELS.indexOf(seat.level) + 1];
  }
  if (turns === "solo" && rulesName(rules) !== "little") {
    const { next, beaten } = await readLadder(state);
    level = beaten.includes(next) ? undefined : next;
  }
  return level && (
    <GameDoor
      fields={{
        opponent: level,
        ...rulesFields(rules),
        turns: turns === "solo" ? undefined : turns,
      }}
      picture={<CrewFace level={level} />}
      title={t(`level.${level}.play`)}
      about={t(`level.${level}.about`)}
    />
  );
}
