import { sharePanels } from "@/features/share/game_panels.tsx";
import type { Feature } from "@/server/feature.ts";

export { shareText } from "@/features/share/share_text.ts";

/** The Share page of a game, and its result as text. */
export const sharing: Feature = { gamePage: sharePanels };
