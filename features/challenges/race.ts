// An attempt beside the score that its challenger set.

import { endingOf } from "../../components/game/ending_words.ts";
import type { Panels } from "../../components/game/panels.ts";
import { hasWon } from "../../engine/match/standing.ts";
import { personaName } from "../../messages/aliases.ts";
import type { GameView } from "../../server/games/view.ts";
import type { RequestState } from "../../server/http/context.ts";
import { findChallenge } from "./entries.ts";
import { attemptedCode } from "./kinds.ts";

/** The score to beat while the hunt goes on, and afterwards who won. */
export async function racePanels(
  { services, t }: RequestState,
  view: GameView,
): Promise<Panels> {
  const code = attemptedCode(view.terms);
  const challenge = code &&
    await findChallenge(services, {
      get: (key) => services.store.getShared(key),
    }, code);
  if (!challenge || !challenge.toBeat) return {};
  const { toBeat } = challenge;
  if (view.phase.is !== "over") {
    return { remark: t("challenge.toBeat", { count: toBeat }) };
  }
  const shots = hasWon(view) ? view.you.shots.length : Infinity;
  const result = shots < toBeat ? "won" : shots === toBeat ? "tied" : "lost";
  const name = personaName(t, challenge);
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
