import { type PlayerSeat, sidesOf } from "@/engine/match/terms.ts";
import { findRemovableGame } from "@/features/watch/commands.ts";
import { updateLinks, watchTable } from "@/features/watch/store.ts";
import type { Feature } from "@/server/feature.ts";
import type { GameFacts } from "@/server/games/view.ts";
import { wantsPage } from "@/server/http/accept.ts";

declare module "@/server/games/view.ts" {
  interface GameFacts {
    /** The path of the player's public link. */
    watch?: string;
  }
}

/** Public links, which show a game live and then as a replay. */
export const watching: Feature = {
  tables: [watchTable],
  facts({ state: { sides }, side }): GameFacts {
    const link = sidesOf(sides, (sides[side].seat as PlayerSeat).id).map((it) =>
      sides[it].link
    ).find(Boolean);
    return { watch: link && `/watch/${link}` };
  },
  onSave: updateLinks,
  // Only a whole page has a header that depends on the player.
  isAnonymous: ({ url, req }) =>
    url.pathname.startsWith("/watch/") && !wantsPage(req),
  findRemovable: findRemovableGame,
};
