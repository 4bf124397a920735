import type { Feature } from "../../server/feature.ts";
import { dropKeys } from "../../server/player/clearing.ts";
import { keys } from "../../server/store/keys.ts";
import { linkKeys, listDevices } from "./devices.ts";
import { forgetLink } from "./links.ts";

/** Links that make several browsers one player. */
export const devices: Feature = {
  keys: Object.values(linkKeys),
  player: {
    export: async (visit) => ({
      devices: (await listDevices(visit, visit.player)).map((
        { label, added },
      ) => ({ label, added: new Date(added).toISOString() })),
    }),
    // The sessions have changed hands already, in the commit that used the
    // link.
    merge: (visit) =>
      forgetLink(visit).then(() => dropKeys(visit, keys.linked(visit.player))),
    erase: forgetLink,
  },
};
