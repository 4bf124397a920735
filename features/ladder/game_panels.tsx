import type { JSX } from "preact";
import { CrewFace } from "@/components/faces.tsx";
import { gameUrl, type Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Form, StartGameButton, Submit } from "@/components/ui/mod.ts";
import type { SideView, View } from "@/engine/match/project.ts";
import { hasWon } from "@/engine/match/standing.ts";
import { lastVolley } from "@/engine/match/volley.ts";
import type { Shot } from "@/engine/shot.ts";
import { type Level, LEVELS } from "@/engine/solver/choose_shot.ts";
import { readLadder } from "@/features/ladder/queries.ts";
import { rulesFields, rulesName } from "@/server/games/rules_fields.ts";
import type { GameView } from "@/server/games/view.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";

/** The cookie that keeps the characters from speaking. */
export const QUIET_COOKIE = "battleship-quiet";

/**
 * What the computer's character says during a duel, and whom to play after any
 * game.
 */
export async function ladderPanels(
  { state, state: { t } }: RouteContext,
  screen: Screen,
): Promise<Panels> {
  const { view, view: { them: { seat } } } = screen;
  const steps = view.phase.is === "over" ? await stepsAfter(state, view) : {};
  if (seat.kind !== "computer") return steps;
  const isQuiet = !!state.cookies[QUIET_COOKIE];
  const occasion = !isQuiet && occasionOf(view);
  return {
    ...steps,
    speech: occasion
      ? {
        id: occasion + view.them.shots.length,
        words: t(`says.${seat.level}.${occasion}`),
      }
      : undefined,
    more: (
      <Form action={gameUrl(screen, "/quiet")} updates>
        <Submit
          name="quiet"
          value={isQuiet ? "no" : "yes"}
          class="item"
        >
          {t(isQuiet ? "reaction.unmute" : "reaction.mute")}
        </Submit>
      </Form>
    ),
  };
}

/**
 * A character speaks at the end, and at each side's first and third sinking.
 * The occasions are named from the character's side: it `sank` a ship, or had
 * one `sunk`.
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

/**
 * Suggests an opponent: the next level after a win, the previous one after a
 * loss, and the player's next unbeaten level after any other game.
 */
async function stepsAfter(
  state: RequestState,
  view: GameView,
): Promise<Panels> {
  const { t } = state;
  const { terms: { rules, turns }, them: { seat } } = view;
  const buttonFor = (level?: Level): JSX.Element | undefined =>
    level && (
      <StartGameButton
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
  if (seat.kind === "computer") {
    const rank = LEVELS.indexOf(seat.level);
    return hasWon(view)
      ? { nextStep: buttonFor(LEVELS[rank + 1]) }
      : { fallbackStep: buttonFor(LEVELS[rank - 1]) };
  }
  if (rulesName(rules) === "little") return {};
  const { next, beaten } = await readLadder(state);
  return { fallbackStep: !beaten.includes(next) && buttonFor(next) };
}
