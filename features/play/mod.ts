import { characterPanels } from "@/features/play/characters.tsx";
import {
  frontPagePanels,
  unfinishedDuel,
} from "@/features/play/front_page.tsx";
import { GHOST, ghostPanels } from "@/features/play/ghost.ts";
import { ladderOnPlayerPage } from "@/features/play/ladder.tsx";
import { oneDevicePanels, TWO_PLAYERS } from "@/features/play/one_device.tsx";
import type { Feature } from "@/server/feature.ts";

export { GHOST };
export { formUrlIfRefused } from "@/features/play/fill_form.ts";

/** Choosing whom to play: the front page's buttons, the Play page, the five characters, the ghost, and two on one device. */
export const play: Feature = {
  kinds: [TWO_PLAYERS, GHOST],
  facts: ({ kind }) => kind === GHOST ? { hider: "ghost" } : undefined,
  gamePage: [frontPagePanels, characterPanels, oneDevicePanels, ghostPanels],
  playerPage: [ladderOnPlayerPage],
  reminders: unfinishedDuel,
};
