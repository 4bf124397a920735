import { endingOf } from "@/components/game/ending_text.ts";
import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Link } from "@/components/ui/mod.ts";
import { hasWon } from "@/engine/match/standing.ts";
import {
  ATTEMPT,
  attemptedCode,
  DRAFT,
} from "@/features/groups/challenges/kinds.ts";
import { findStaleChallenge } from "@/features/groups/challenges/store.ts";
import { authorOf } from "@/features/groups/challenges/view.ts";
import { DAILY } from "@/features/today/mod.ts";
import { formatName } from "@/messages/player_names.ts";
import type { GameView } from "@/server/games/view.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";

/**
 * What a game's page shows if the game is a draft, or belongs to a challenge.
 */
export async function challengePanels(
  { state, state: { t } }: RouteContext,
  { view }: Screen,
): Promise<Panels | undefined> {
  const { id, kind, facts: { challenge: path } } = view;
  if (kind === DRAFT) {
    return {
      placingTask: t("challenge.draftTask"),
      readyAction: `/games/${id}/challenge`,
    };
  }
  if (!path) return undefined;
  const isAttempt = kind === ATTEMPT && view.phase.is === "over";
  return {
    ...await scorePanels(state, view),
    question: isAttempt && (
      <Link href={path} class="button primary w-full">
        {t("challenge.see")}
      </Link>
    ),
    more: !isAttempt && view.phase.is === "over" && (
      <Link href={path} class="item">{t("challenge.see")}</Link>
    ),
    // A daily game's share text links to the daily board, and not to a challenge.
    share: kind === DAILY ? undefined : { path },
  };
}

/** Shows the author's score during an attempt, and afterwards who won. */
async function scorePanels(
  state: RequestState,
  view: GameView,
): Promise<Panels> {
  const { services, t } = state;
  const code = attemptedCode(view.terms);
  if (!code) return {};
  const { mayBeStale: challenge } = await findStaleChallenge(services, code);
  if (!challenge?.toBeat) return {};
  const { toBeat } = challenge;
  if (view.phase.is !== "over") {
    return { remark: t("challenge.toBeat", { count: toBeat }) };
  }
  const shots = hasWon(view) ? view.you.shots.length : Infinity;
  const result = shots < toBeat ? "won" : shots === toBeat ? "tied" : "lost";
  const name = formatName(t, await authorOf(state, challenge));
  return {
    status: {
      headline: t(`challenge.${result}`, { name }),
      detail: t.sentences(
        endingOf(t, view),
        t("challenge.theirScore", { name, count: toBeat }),
      ),
      tone: result === "tied" ? undefined : result,
    },
  };
}
