import { proofFacts, proofPanels } from "@/features/sharing/proof.tsx";
import { sharePanels } from "@/features/sharing/share.tsx";
import {
  findRemovableGame,
  updateLinks,
  watchPath,
  watchTable,
} from "@/features/sharing/watch.ts";
import type { Feature } from "@/server/feature.ts";

declare module "@/server/games/view.ts" {
  interface GameFacts {
    /** The path of the player's public link. */
    watch?: string;
    /** A hash of the hidden fleet, and after the game the text that was hashed. */
    commitment?: string;
    proof?: string;
  }
}

/** Showing a game to others: its result as text, a link to watch it, and the proof that its fleet never moved. */
export const sharing: Feature = {
  tables: [watchTable],
  facts: (game) => ({ ...proofFacts(game), watch: watchPath(game) }),
  onSave: updateLinks,
  gamePage: [proofPanels, sharePanels],
  findRemovable: findRemovableGame,
};

export { watch } from "@/features/sharing/watch.ts";

export { ProofPage } from "@/features/sharing/proof.tsx";
