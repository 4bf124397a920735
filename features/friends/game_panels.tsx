import { gameUrl, type Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { opponentName } from "@/components/names.ts";
import { Form, Submit } from "@/components/ui/mod.ts";
import { wasNeverAccepted } from "@/features/friends/direct_games.ts";
import NameSaver from "@/islands/name_saver.tsx";
import type { Translator } from "@/messages/translator.ts";
import type { RouteContext } from "@/server/http/context.ts";
import { hasBeenAskedName } from "@/server/identity/profile.ts";

/** What a game's page shows while an invitation to it is waiting. */
export async function friendPanels(
  { state, state: { t } }: RouteContext,
  screen: Screen,
): Promise<Panels | undefined> {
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
      <Submit form="decline" class="button guarded w-full">
        {t("friends.decline")}
      </Submit>
    ),
    forms: (
      <Form
        id="decline"
        action={gameUrl(screen, "/resign")}
        fields={{ way: "cancel" }}
      />
    ),
  };
}

function namePrompt(t: Translator, back: string): Panels {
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
        <Submit form="naming">
          {t("name.save")}
        </Submit>
        <Submit
          form="naming"
          name="skip"
          value="yes"
          class="button quiet"
        >
          {t("friends.skip")}
        </Submit>
      </div>
    ),
    forms: <Form id="naming" action="/record/name" fields={{ back }} />,
  };
}
