import type { JSX } from "preact";
import { Confirm } from "@/components/ui/mod.ts";
import {
  type FriendView,
  listFriends,
  removeFriend,
} from "@/features/online/friends.ts";
import { page, respond } from "@/handlers/respond.ts";
import { formatName } from "@/messages/player_names.ts";
import { methods, type PageProps, seeOther } from "@/server/http/context.ts";
import { Refusal } from "@/server/refusal.ts";

/** GET asks for confirmation. POST ends a friendship on both sides. */
export const handler = methods<FriendView>({
  async GET(ctx) {
    const friend = (await listFriends(ctx.state)).find(({ id }) =>
      id === ctx.params.id
    );
    return friend
      ? page(ctx, ctx.state.t("friends.title"), friend)
      : seeOther("/friends");
  },

  async POST(ctx) {
    const { state, params } = ctx;
    const wasThere = await removeFriend(state, params.id);
    // A second press of the button is not an error.
    if (!wasThere && !state.isFromPage) {
      throw new Refusal({ reason: "not_found.friend" });
    }
    return respond(ctx, { json: { removed: true }, redirect: "/friends" });
  },
});

/** Asks the player to confirm removing a friend. */
export default function Remove(
  { data, url, state: { t } }: PageProps<FriendView>,
): JSX.Element {
  return (
    <Confirm
      heading={t("friends.remove.question", {
        name: formatName(t, data.displayName),
      })}
      action={url.pathname}
      confirm={t("challenge.remove")}
      back="/friends"
      cancel={t("challenge.keep")}
    >
      {t("friends.remove.outcome")}
    </Confirm>
  );
}
