import { otherSide } from "@/engine/match/terms.ts";
import { proofPanels } from "@/features/proof/game_panels.tsx";
import { commitmentTo, proofOf } from "@/features/proof/proof.ts";
import type { Feature } from "@/server/feature.ts";
import type { GameFacts } from "@/server/games/view.ts";

export { commitmentTo, proofOf } from "@/features/proof/proof.ts";

declare module "@/server/games/view.ts" {
  interface GameFacts {
    /**
     * A hash of the hidden fleet, and after the game the text that was hashed.
     */
    commitment?: string;
    proof?: string;
  }
}

/** Proves that a hidden fleet never moved. A player is told only if it did. */
export const proofs: Feature = {
  facts(
    { stored: { salt }, state: { terms, phase, sides, isSealed }, side },
  ): GameFacts | undefined {
    const hider = sides[otherSide(side)];
    if (!salt || !hider.facts.ready) return undefined;
    const proof = proofOf(terms.rules, hider.layout, salt);
    return {
      commitment: commitmentTo(proof),
      proof: phase.is === "over" && !isSealed ? proof : undefined,
    };
  },
  gamePage: proofPanels,
};
