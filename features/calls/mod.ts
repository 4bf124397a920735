import { callBanner, callPanels } from "@/features/calls/banner.tsx";
import type { Feature } from "@/server/feature.ts";

/**
 * Calls a player who is on another page, when a game with a quick clock needs
 * them.
 */
export const calls: Feature = {
  banner: callBanner,
  gamePage: callPanels,
};
