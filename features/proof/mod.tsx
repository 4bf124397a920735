import type { Panels } from "../../components/game/panels.ts";
import { otherSide } from "../../engine/match/terms.ts";
import { lastVolley } from "../../engine/match/volley.ts";
import ProofCheck from "../../islands/proof_check.tsx";
import type { Feature } from "../../server/feature.ts";
import type { GameFacts } from "../../server/games/view.ts";
import { Fingerprint } from "./fingerprint.tsx";
import { commitmentTo, proofOf } from "./proof.ts";

declare module "../../server/games/view.ts" {
  interface GameFacts {
    /**
     * The hidden fleet's fingerprint once it is fixed, and at the end what
     * hashes to it.
     */
    commitment?: string;
    proof?: string;
  }
}

/** Shows that a hidden fleet never moved. It speaks only if its check fails. */
export const proofs: Feature = {
  facts(
    { stored: { salt }, state: { terms, phase, sides }, side },
  ): GameFacts | undefined {
    const hider = sides[otherSide(side)];
    if (!salt || !hider.facts.ready) return undefined;
    const proof = proofOf(terms.rules, hider.layout, salt);
    return {
      commitment: commitmentTo(proof),
      proof: phase.is === "over" ? proof : undefined,
    };
  },
  gamePage({ state: { t } }, { view }): Panels {
    const { id, you, facts: { commitment, proof } } = view;
    const answers = (proof ? you.shots : lastVolley(you)).map((
      { cell, result },
    ) => `${cell} ${result}`);
    return {
      islands: <ProofCheck />,
      more: <Fingerprint view={view} />,
      afterEnding: proof && (
        <p
          role="alert"
          class="card p-3 font-bold text-accent"
          data-if="proof-false"
          hidden
        >
          {t("proof.false")}
        </p>
      ),
      pageState: id && commitment
        ? { fleet: { game: `${id} ${you.side}`, commitment, proof, answers } }
        : undefined,
    };
  },
};
