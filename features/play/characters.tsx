import { CrewFace } from "@/components/faces.tsx";
import { gameUrl, type Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { latestReplies, leavesOneShip } from "@/components/game/shot_text.ts";
import {
  Form,
  type FormProps,
  Link,
  StartGameItem,
  Submit,
} from "@/components/ui/mod.ts";
import { CUSTOM } from "@/engine/custom_rules.ts";
import { shotsInOrder } from "@/engine/match/history.ts";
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

// A player who draws level from this many hits behind has made a comeback.
const COMEBACK_HITS = 4;
const DROUGHT_MISSES = 6;

/** These are named from the character's side: it `sank` a ship, or had one `sunk`. */
type Event =
  | "won"
  | "lost"
  | "close"
  | "comeback"
  | "sank"
  | "sunk"
  | "drought";

/**
 * A character speaks at the end, when both are down to one ship, at the player's
 * comeback, at each side's first and third sinking, and at the player's sixth
 * miss in a row.
 */
export function lastEventOf(view: View): Event | undefined {
  const { phase, you, them } = view;
  if (phase.is === "over") {
    return phase.reason !== "sunk" ? undefined : hasWon(view) ? "lost" : "won";
  }
  const isLevelOnOne = [you, them].every(({ fleet }) =>
    fleet.filter(({ sunk }) => !sunk).length === 1
  );
  if (isLevelOnOne && [you, them].some((it) => leavesOneShip(view, it))) {
    return "close";
  }
  if (hasComeBack(view)) return "comeback";
  const isRemarkable = (
    { shots }: SideView,
    latest: readonly Shot[],
  ): boolean =>
    latest.some(({ result }) => result === "sunk") &&
    [1, 3].includes(shots.filter(({ result }) => result === "sunk").length);
  if (isRemarkable(you, lastVolley(you))) return "sunk";
  if (isRemarkable(them, latestReplies(view))) return "sank";
  const misses = you.shots.length - 1 -
    you.shots.findLastIndex(({ result }) => result !== "miss");
  return misses === DROUGHT_MISSES ? "drought" : undefined;
}

/** Whether the player's latest turn has drawn them level, from far behind. */
function hasComeBack(view: View): boolean {
  let [behind, worst, isComeback] = [0, 0, false];
  for (const { side, shots } of shotsInOrder(view)) {
    const hits = shots.filter(({ result }) => result !== "miss").length;
    behind += side === view.you.side ? -hits : hits;
    if (side === view.you.side) {
      isComeback = behind <= 0 && worst >= COMEBACK_HITS;
    }
    worst = behind <= 0 ? 0 : Math.max(worst, behind);
  }
  return isComeback;
}

/**
 * Suggests an opponent. After a win, the ending offers the next level. The menu offers the previous one after a loss, and the next unbeaten one after any other game.
 */
async function stepsAfter(
  state: RequestState,
  screen: Screen,
): Promise<Panels> {
  const { t } = state;
  const { view, view: { terms: { rules, turns }, them: { seat } } } = screen;
  const { next, scores } = await readLadder(state);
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
  if (seat.kind !== "computer") return itemFor(next);
  // Duels under custom rules share one row of the totals.
  const score = rules.id === CUSTOM ? undefined : scores[seat.level];
  const rank = LEVELS.indexOf(seat.level);
  if (!hasWon(view)) return { score, ...itemFor(LEVELS[rank - 1]) };
  const level = LEVELS[rank + 1];
  return {
    score,
    nextGame: level && (
      <Form action="/games" fields={fieldsFor(level)}>
        <Submit id="next-game" class="button primary w-full [--face:28px]">
          <CrewFace level={level} />
          {t("again.next", { name: t(`level.${level}`) })}
        </Submit>
      </Form>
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
