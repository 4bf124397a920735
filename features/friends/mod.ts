import { isUnanswered } from "@/features/friends/direct_games.ts";
import { friendPanels } from "@/features/friends/game_panels.tsx";
import { updateFriends } from "@/features/friends/on_save.ts";
import { friendsOnPlayerPage } from "@/features/friends/pages/player_page.tsx";
import { leaveFriends } from "@/features/friends/player_data.ts";
import { friendsJson } from "@/features/friends/queries.ts";
import { friendsTable } from "@/features/friends/store.ts";
import type { Feature } from "@/server/feature.ts";
import { ifReadable } from "@/server/store/format.ts";

export {
  inviteFriend,
  waitingInvitation,
} from "@/features/friends/commands.ts";
export { isUnanswered } from "@/features/friends/direct_games.ts";

/**
 * The people whom a player has played by link, and games with them that need no
 * link.
 */
export const friends: Feature = {
  tables: [friendsTable],
  onSave: updateFriends,
  player: {
    export: friendsJson,
    merge: leaveFriends,
    erase: (context) => ifReadable(leaveFriends(context)),
  },
  waitingFor: (t, view) =>
    isUnanswered(view) && view.you.side === 1
      ? t("waits.invitation")
      : undefined,
  gamePage: friendPanels,
  playerPage: friendsOnPlayerPage,
};
