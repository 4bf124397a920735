import { listDevices } from "@/features/player/devices.ts";
import { gamesFinished } from "@/features/player/figures.ts";
import {
  forgetLink,
  latestLinkTable,
  linkTable,
  ownLinksTable,
} from "@/features/player/linking.ts";
import {
  addCodes,
  codeTable,
  deleteCodes,
  hasRecoveryCode,
  ownCodesTable,
  recoveryOnPlayerPage,
} from "@/features/player/recovery.tsx";
import { scorePanels } from "@/features/player/score.ts";
import { countResult, readTotals } from "@/features/player/totals.ts";
import { exportRecord, mergeTotals } from "@/features/player/totals_data.ts";
import { totalsTable } from "@/features/player/totals_store.ts";
import type { Feature } from "@/server/feature.ts";
import { deleteKeys, moveKeys } from "@/server/player/player_keys.ts";
import { ifReadable } from "@/server/store/format.ts";

export {
  addReviews,
  type GameAim,
  noteReview,
  readProgress,
} from "@/features/player/progress.ts";
export {
  type DayResult,
  type NotedReview,
  totalsTable,
} from "@/features/player/totals_store.ts";
export { readTotals, updateTotals } from "@/features/player/totals.ts";
export { scoreText } from "@/features/player/score.ts";
export {
  hasDay,
  noteDay,
  readStreak,
  type Streak,
} from "@/features/player/streak.ts";

/** A player's record and streak, their linked devices, and their recovery code. */
export const player: Feature = {
  tables: [
    totalsTable,
    linkTable,
    latestLinkTable,
    ownLinksTable,
    codeTable,
    ownCodesTable,
  ],
  onSave: (context, transaction, { game, hasEnded }) =>
    hasEnded ? countResult(context, transaction, game) : undefined,
  player: {
    export: async (context) => ({
      ...await exportRecord(context),
      devices: (await listDevices(context, context.player)).map(
        ({ label, added }) => ({ label, added: new Date(added).toISOString() }),
      ),
      hasRecoveryCode: await hasRecoveryCode(context),
    }),
    async merge(context, target): Promise<void> {
      await ifReadable(mergeTotals(context, target));
      await forgetLink(context);
      await moveKeys(context, target, ownLinksTable);
      await context.services.store.transact(
        ownCodesTable(target.player),
        async (it) => addCodes(target, it, await deleteCodes(context, it)),
      );
    },
    async erase(context): Promise<void> {
      const { player, services: { store } } = context;
      await store.delete(totalsTable(player));
      await forgetLink(context);
      await deleteKeys(
        context,
        ownLinksTable(player),
        ({ id }) => store.delete(linkTable(id)),
      );
      await store.transact(
        ownCodesTable(player),
        (it) => deleteCodes(context, it),
      );
    },
    historyLength: async (reader, player) =>
      gamesFinished(await readTotals(reader, player)),
  },
  frontPageKeys: (player) => [totalsTable(player)],
  gamePage: [scorePanels],
  playerPage: [recoveryOnPlayerPage],
};
