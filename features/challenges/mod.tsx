import type { Panels } from "../../components/game/panels.ts";
import { DoorLink } from "../../components/ui/door.tsx";
import { Icon } from "../../components/ui/icon.tsx";
import type { Feature } from "../../server/feature.ts";
import { playersIn } from "../../server/games/load.ts";
import type { GameFacts } from "../../server/games/view.ts";
import { addEntry, placeOf, removeEntry } from "./entries.ts";
import { challengeKeys } from "./format.ts";
import { ATTEMPT, attemptedCode, DRAFT } from "./kinds.ts";
import {
  eraseChallenges,
  exportChallenges,
  handOverChallenges,
} from "./owning.ts";
import { racePanels } from "./race.ts";

declare module "../../server/games/view.ts" {
  interface GameFacts {
    /** The path of the challenge that the game is part of. */
    challenge?: string;
  }
}

/** A fleet that others are dared to sink, and their results. */
export const challenges: Feature = {
  keys: Object.values(challengeKeys),
  kinds: [ATTEMPT, DRAFT],
  facts({ state }): GameFacts {
    const code = attemptedCode(state.terms) ?? state.challenge;
    return { challenge: code && `/c/${code}` };
  },
  async onSave(
    { services },
    transaction,
    { before, game, hasEnded },
  ): Promise<void> {
    const code = attemptedCode(game.state.terms);
    if (!code) return;
    if (before && playersIn(game.state).length === 0) {
      await removeEntry(services, transaction, code, placeOf(before));
    } else if (hasEnded) await addEntry(services, transaction, code, game);
  },
  player: {
    export: exportChallenges,
    merge: handOverChallenges,
    erase: eraseChallenges,
  },
  async gamePage(
    { state, state: { t } },
    { view },
  ): Promise<Panels | undefined> {
    const { id, kind, facts } = view;
    if (kind === DRAFT) {
      return {
        placingTask: t("challenge.draftTask"),
        readyAction: `/games/${id}/challenge`,
      };
    }
    if (!facts.challenge) return undefined;
    return {
      ...await racePanels(state, view),
      nextStep: (
        <DoorLink
          href={facts.challenge}
          picture={<Icon name="chart" />}
          title={t("challenge.see")}
        />
      ),
      sharePath: facts.challenge,
    };
  },
};
