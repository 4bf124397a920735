import type { JSX } from "preact";
import { GameDoor } from "../../components/ui/door.tsx";
import { Icon } from "../../components/ui/icon.tsx";
import { Sheet } from "../../components/ui/sheet.tsx";
import { Note, Problem } from "../../components/ui/text.tsx";
import { MAX_INVITATIONS } from "../../features/friends/inviting.ts";
import {
  friendsJson,
  type FriendView,
  listFriends,
} from "../../features/friends/listing.ts";
import { FriendRows } from "../../features/friends/pages/friend_rows.tsx";
import { MAX_FRIENDS } from "../../features/friends/storage.ts";
import { page } from "../../handlers/page.ts";
import {
  methods,
  type PageProps,
  wantsJson,
} from "../../server/http/context.ts";
import { type Notice, readNotice } from "../../server/http/notice.ts";

interface Data {
  friends: FriendView[];
  notice?: Notice;
}

/** The people whom the player has played by link. */
export const handler = methods<Data>({
  GET: async (ctx) =>
    wantsJson(ctx.req)
      ? Response.json(await friendsJson(ctx.state))
      : page(ctx, ctx.state.t("friends.title"), {
        friends: await listFriends(ctx.state),
        notice: readNotice(ctx),
      }),
});

/** All of them, and the way to another. */
export default function Friends(
  { data: { friends, notice }, state: { t } }: PageProps<Data>,
): JSX.Element {
  return (
    <Sheet heading={t("friends.title")}>
      <Problem>{notice?.problem}</Problem>
      {friends.length > 0 && (
        <ul class="card list">
          <FriendRows friends={friends} canRemove />
        </ul>
      )}
      <div class="card">
        <GameDoor
          fields={{ opponent: "friend" }}
          picture={<Icon name="friend" />}
          title={t("friends.add")}
          about={t("form.friend.about")}
        />
      </div>
      <Note>
        {t("friends.about", {
          friends: MAX_FRIENDS,
          invitations: MAX_INVITATIONS,
        })}
      </Note>
    </Sheet>
  );
}
