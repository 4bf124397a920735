import {
  readSolved,
  solitaireData,
  solvedTable,
} from "@/features/solitaire/store.ts";
import type { Feature } from "@/server/feature.ts";
import { ifReadable } from "@/server/store/format.ts";

export {
  resultText,
  SOLITAIRE_PHRASES,
} from "@/features/solitaire/pages/status.ts";
export type { SolitaireResult } from "@/features/solitaire/pages/progress.ts";
export { levelOn } from "@/features/solitaire/puzzle_id.ts";
export { resultOn } from "@/features/solitaire/solving.ts";

/** Battleship Solitaire: the puzzle in which the numbers beside the sea give the fleet away. The offline page, with its hunt, is here too. */
export const solitaire: Feature = {
  tables: [solvedTable],
  player: solitaireData,
  playerPage: [async ({ services, player, t }) => {
    const solved = await ifReadable(readSolved(services.store, player));
    return solved?.total
      ? { figure: [t("solitaire.total"), solved.total] }
      : {};
  }],
};
