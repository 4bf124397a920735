import { forgetLink } from "@/features/devices/commands.ts";
import { listDevices } from "@/features/devices/queries.ts";
import { latestLinkTable, linkTable } from "@/features/devices/store.ts";
import type { Feature } from "@/server/feature.ts";

export {
  assignDevice,
  type DeviceContext,
  finishJoining,
  joinPlayer,
  signOut,
} from "@/features/devices/commands.ts";
export { Devices } from "@/features/devices/pages/device_list.tsx";
export {
  type Device,
  deviceLabel,
  listDevices,
  MAX_DEVICES,
} from "@/features/devices/queries.ts";

/** Links that make several browsers one player. */
export const devices: Feature = {
  tables: [linkTable, latestLinkTable],
  player: {
    export: async (context) => ({
      devices: (await listDevices(context, context.player)).map((
        { label, added },
      ) => ({ label, added: new Date(added).toISOString() })),
    }),
    merge: forgetLink,
    erase: forgetLink,
  },
};
