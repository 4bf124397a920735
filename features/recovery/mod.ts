import type { Feature } from "../../server/feature.ts";
import { dropCodes, giveCodes, ownHashes, recoveryKeys } from "./codes.ts";

/**
 * A code to write down, which brings a player back to a browser that has lost
 * them.
 */
export const recovery: Feature = {
  keys: Object.values(recoveryKeys),
  player: {
    export: async (visit) => ({
      hasRecoveryCode: (await ownHashes(visit)).length > 0,
    }),
    merge: (visit, heir) =>
      visit.services.store.transact(
        heir.player,
        async (it) => giveCodes(heir, it, await dropCodes(visit, it)),
      ),
    erase: async (visit) =>
      void await visit.services.store.transact(
        visit.player,
        (it) => dropCodes(visit, it),
      ),
  },
};
