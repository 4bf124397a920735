import { otherSide } from "@/engine/match/terms.ts";
import {
  proofOnPlayerPage,
  proofPanels,
} from "@/features/proof/game_panels.tsx";
import { commitmentTo, proofOf } from "@/features/proof/proof.ts";
import type { Feature } from "@/server/feature.ts";
import type { GameFacts } from "@/server/games/view.ts";

export { commitmentTo, proofOf } from "@/features/proof/proof.ts";

declare module "@/server/games/view.ts" {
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
  gamePage: proofPanels,
  playerPage: proofOnPlayerPage,
};
