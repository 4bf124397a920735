import { recoveryOnPlayerPage } from "@/features/recovery/pages/player_page.tsx";
import {
  addCodes,
  codeTable,
  deleteCodes,
  hasRecoveryCode,
  ownCodesTable,
} from "@/features/recovery/store.ts";
import type { Feature } from "@/server/feature.ts";

export { hasRecoveryCode } from "@/features/recovery/store.ts";

/**
 * A code to write down, which brings a player's record back after their cookie
 * is lost.
 */
export const recovery: Feature = {
  tables: [codeTable, ownCodesTable],
  player: {
    export: async (context) => ({
      hasRecoveryCode: await hasRecoveryCode(context),
    }),
    merge: (context, target) =>
      context.services.store.transact(
        ownCodesTable(target.player),
        async (it) => addCodes(target, it, await deleteCodes(context, it)),
      ),
    async erase(context): Promise<void> {
      const key = ownCodesTable(context.player);
      await context.services.store.transact(
        key,
        (it) => deleteCodes(context, it),
      );
    },
  },
  playerPage: recoveryOnPlayerPage,
};
