import { oneDevicePanels } from "@/features/one_device/game_panels.tsx";
import { TWO_PLAYERS } from "@/features/one_device/kind.ts";
import type { Feature } from "@/server/feature.ts";

/** Two players who pass one device between them. */
export const oneDevice: Feature = {
  kinds: [TWO_PLAYERS],
  gamePage: oneDevicePanels,
};
