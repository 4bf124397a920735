import type { JSX } from "preact";
import {
  Icon,
  MenuLink,
  Note,
  Problem,
  TextPage,
} from "@/components/ui/mod.ts";
import {
  friendsJson,
  type FriendView,
  listFriends,
  MAX_INVITATIONS,
} from "@/features/online/friends.ts";
import { FriendRows } from "@/features/online/friend_rows.tsx";
import { MAX_FRIENDS } from "@/features/online/friends_store.ts";
import { page, respond } from "@/handlers/respond.ts";
import { methods, type PageProps } from "@/server/http/context.ts";
import { type FormError, readFormError } from "@/server/http/form_error.ts";

interface Data {
  friends: FriendView[];
  formError?: FormError;
}

/** The people whom the player has played by link. */
export const handler = methods<Data>({
  GET: (ctx) =>
    respond(ctx, {
      json: () => friendsJson(ctx.state),
      html: async () =>
        page(ctx, ctx.state.t("friends.title"), {
          friends: await listFriends(ctx.state),
          formError: readFormError(ctx),
        }),
    }),
});

/** The list of friends, and a button to invite somebody new. */
export default function Friends(
  { data: { friends, formError }, state: { t } }: PageProps<Data>,
): JSX.Element {
  return (
    <TextPage heading={t("friends.title")}>
      <Problem>
        {formError?.problem ??
          (friends.length >= MAX_FRIENDS &&
            t("friends.full", { count: MAX_FRIENDS }))}
      </Problem>
      {friends.length > 0 && (
        <ul class="card list">
          <FriendRows friends={friends} canRemove />
        </ul>
      )}
      <div class="card">
        <MenuLink
          href="/games?with=friend"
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
    </TextPage>
  );
}
