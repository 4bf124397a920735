import type { PlayerPanels } from "@/components/player_panels.ts";
import { MenuLink } from "@/components/ui/mod.ts";
import { FriendRows } from "@/features/friends/pages/friend_rows.tsx";
import { listFriends } from "@/features/friends/queries.ts";
import type { RequestState } from "@/server/http/context.ts";
import { ifReadable } from "@/server/store/format.ts";

const FRIENDS_SHOWN = 4;

/** The latest few friends, and a link to them all. */
export async function friendsOnPlayerPage(
  state: RequestState,
): Promise<PlayerPanels> {
  const friends = await ifReadable(listFriends(state, FRIENDS_SHOWN)) ?? [];
  return {
    hasHistory: friends.length > 0,
    showsFriends: friends.length > 0,
    friendRows: (
      <>
        <FriendRows friends={friends} />
        <li>
          <MenuLink href="/friends" title={state.t("friends.all")} />
        </li>
      </>
    ),
  };
}
