import { CrewFace } from "@/components/faces.tsx";
import { NoButton, Question } from "@/components/game/ending.tsx";
import { gameUrl, type Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import {
  Form,
  type FormProps,
  Link,
  StartGameItem,
  Submit,
} from "@/components/ui/mod.ts";
import type { SideView, View } from "@/engine/match/project.ts";
import { hasWon } from "@/engine/match/standing.ts";
import { isHunt } from "@/engine/match/turns.ts";
import { lastVolley } from "@/engine/match/volley.ts";
import type { Shot } from "@/engine/shot.ts";
import { type Level, LEVELS } from "@/engine/solver/choose_shot.ts";
import { readLadder } from "@/features/play/ladder.tsx";
import { rulesFields } from "@/server/games/rules_fields.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";

/** The cookie that keeps the characters from speaking. */
export const QUIET_COOKIE = "battleship-quiet";

/**
 * What the computer's character says during a duel, and whom to play after any
 * game.
 */
export async function characterPanels(
  { state, state: { t } }: RouteContext,
  screen: Screen,
): Promise<Panels> {
  const { view, view: { them: { seat } } } = screen;
  if (
    view.policy.seatSeconds && seat.kind === "open" &&
    view.phase.is === "placing"
  ) {
    return meanwhilePanels(state, view);
  }
  const steps = view.phase.is === "over" && !view.facts.mission
    ? await stepsAfter(state, screen)
    : {};
  if (seat.kind !== "computer") return steps;
  const isQuiet = !!state.cookies[QUIET_COOKIE];
  const event = !isQuiet && lastEventOf(view);
  return {
    ...steps,
    speech: event
      ? {
        id: event + view.them.shots.length,
        words: t(`says.${seat.level}.${event}`),
      }
      : undefined,
    more: (
      <>
        {steps.more}
        <Form action={gameUrl(screen, "/quiet")} updates>
          <Submit name="quiet" value={isQuiet ? "no" : "yes"} class="item">
            {t(isQuiet ? "reaction.unmute" : "reaction.mute")}
          </Submit>
        </Form>
      </>
    ),
  };
}

/**
 * A character speaks at the end, and at each side's first and third sinking.
 * The events are named from the character's side: it `sank` a ship, or had
 * one `sunk`.
 */
function lastEventOf(view: View): "won" | "lost" | "sank" | "sunk" | undefined {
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
 * Suggests an opponent. After a win, the ending asks about the next level. The menu offers the previous one after a loss, and the next unbeaten one after any other game.
 */
async function stepsAfter(
  state: RequestState,
  screen: Screen,
): Promise<Panels> {
  const { t } = state;
  const { view, view: { terms: { rules, turns }, them: { seat } } } = screen;
  const fieldsFor = (level: Level): FormProps["fields"] => ({
    opponent: level,
    ...rulesFields(rules),
    turns: isHunt({ turns }) ? undefined : turns,
  });
  const itemFor = (level?: Level): Panels => ({
    more: level && (
      <StartGameItem fields={fieldsFor(level)}>
        {t(`level.${level}.play`)}
      </StartGameItem>
    ),
  });
  if (seat.kind !== "computer") return itemFor((await readLadder(state)).next);
  const rank = LEVELS.indexOf(seat.level);
  if (!hasWon(view)) return itemFor(LEVELS[rank - 1]);
  const level = LEVELS[rank + 1];
  return {
    question: level && (
      <Question
        action="/games"
        fields={fieldsFor(level)}
        text={
          <>
            <CrewFace level={level} />
            {t("again.next", { name: t(`level.${level}`) })}
          </>
        }
      >
        <Submit class="button primary min-w-[72px]" aria-describedby="again">
          {t("again.yes")}
        </Submit>
        <NoButton screen={screen} />
      </Question>
    ),
  };
}

/** Something to play while the player waits for a stranger. */
async function meanwhilePanels(
  state: RequestState,
  { terms: { rules, turns } }: View,
): Promise<Panels> {
  const { t } = state;
  const { next: opponent } = await readLadder(state);
  return {
    offers: (
      <div class="guarded flex flex-wrap items-center gap-1.5 *:grow">
        <b class="text-sm">{t("queue.meanwhile")}</b>
        <Submit form="offer">{t("quick.computer")}</Submit>
        <Link href="/puzzles" class="button">{t("nav.puzzles")}</Link>
      </div>
    ),
    forms: (
      <Form
        id="offer"
        action="/games"
        fields={{ opponent, ...rulesFields(rules), turns }}
      />
    ),
  };
}
