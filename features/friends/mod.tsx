import { gameUrl } from "../../components/game/game_screen.ts";
import type { Panels } from "../../components/game/panels.ts";
import { opponentName } from "../../components/names.ts";
import { Form } from "../../components/ui/form.tsx";
import type { Words } from "../../messages/words.ts";
import type { Feature } from "../../server/feature.ts";
import { wasNeverAccepted } from "../../server/games/invitations.ts";
import { hasBeenAskedName } from "../../server/identity/profile.ts";
import { ifReadable } from "../../server/store/format.ts";

import { leaveFriends, updateFriends } from "./keeping.ts";
import NameSaver from "../../islands/name_saver.tsx";
import { friendsJson } from "./listing.ts";
import { friendsKey } from "./storage.ts";

/**
 * The people whom a player has played by link, and games with them that need no
 * link.
 */
export const friends: Feature = {
  keys: [friendsKey],
  onSave: updateFriends,
  player: {
    export: friendsJson,
    merge: leaveFriends,
    erase: (visit) => ifReadable(leaveFriends(visit)),
  },

  async gamePage({ state, state: { t } }, screen): Promise<Panels | undefined> {
    const { view } = screen;
    if (view.invite) {
      return await hasBeenAskedName(state) ? undefined : {
        ...namePrompt(t, gameUrl(screen)),
        islands: !screen.isUpdate && <NameSaver />,
      };
    }
    if (!wasNeverAccepted(view)) return undefined;
    const name = opponentName(t, view);
    if (view.phase.is === "over") {
      const guest = view.you.side === 1 ? view.you : view.them;
      return guest.resigned
        ? {
          verdict: t(
            guest === view.you ? "friends.youDeclined" : "friends.declined",
            { name },
          ),
        }
        : undefined;
    }
    if (view.you.side === 0) {
      return { placingTask: t("friends.invited", { name }) };
    }
    return {
      placingTask: t("friends.invites", { name }),
      offers: (
        <button type="submit" form="decline" class="button guarded w-full">
          {t("friends.decline")}
        </button>
      ),
      forms: (
        <Form
          id="decline"
          action={gameUrl(screen, "/resign")}
          fields={{ way: "cancel" }}
        />
      ),
    };
  },
};

function namePrompt(t: Words, back: string): Panels {
  return {
    offers: (
      <div id="name-prompt" class="flex flex-wrap gap-1.5">
        <input
          type="text"
          name="name"
          form="naming"
          aria-label={t("friends.name")}
          placeholder={t("name.label")}
          autocomplete="nickname"
          class="field grow basis-24"
        />
        <button type="submit" form="naming" class="button">
          {t("name.save")}
        </button>
        <button
          type="submit"
          form="naming"
          name="skip"
          value="yes"
          class="button quiet"
        >
          {t("friends.skip")}
        </button>
      </div>
    ),
    forms: <Form id="naming" action="/record/name" fields={{ back }} />,
  };
}
