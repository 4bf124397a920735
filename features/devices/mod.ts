import { forgetLink } from "@/features/devices/commands.ts";
import { listDevices } from "@/features/devices/queries.ts";
import {
  latestLinkTable,
  linkTable,
  ownLinksTable,
} from "@/features/devices/store.ts";
import type { Feature } from "@/server/feature.ts";
import { deleteKeys, moveKeys } from "@/server/player/player_keys.ts";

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
  tables: [linkTable, latestLinkTable, ownLinksTable],
  player: {
    export: async (context) => ({
      devices: (await listDevices(context, context.player)).map((
        { label, added },
      ) => ({ label, added: new Date(added).toISOString() })),
    }),
    async merge(context, target): Promise<void> {
      await forgetLink(context);
      await moveKeys(context, target, ownLinksTable);
    },
    async erase(context): Promise<void> {
      const { player, services: { store } } = context;
      await forgetLink(context);
      await deleteKeys(
        context,
        ownLinksTable(player),
        ({ id }) => store.delete(linkTable(id)),
      );
    },
  },
};
