import type { Feature } from "../../server/feature.ts";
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
    // The commit that began the merge has dealt with the link.
    merge: () => Promise.resolve(),
    erase: forgetLink,
  },
};
