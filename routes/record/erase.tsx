import type { JSX } from "preact";
import { Confirm } from "@/components/ui/mod.ts";
import { page, respond } from "@/handlers/respond.ts";
import { methods, type PageProps } from "@/server/http/context.ts";
import { newSecret, replaceSession } from "@/server/identity/cookie.ts";
import { forgetChoices } from "@/server/identity/last_choices.ts";
import { changeOwner } from "@/server/identity/owner.ts";
import { sessionId } from "@/server/identity/sessions.ts";
import { erasePlayer } from "@/server/player/erase.ts";

/**
 * GET asks for confirmation. POST erases all that is stored about the player.
 */
export const handler = methods<null>({
  GET: (ctx) => page(ctx, ctx.state.t("erase.question"), null),
  async POST(ctx) {
    const { state } = ctx;
    const secret = newSecret();
    await erasePlayer(state, sessionId(secret));
    replaceSession(state, secret);
    changeOwner(state);
    forgetChoices(state);
    return respond(ctx, { json: { erased: true }, redirect: "/record?erased" });
  },
});

/** Asks the player to confirm erasing their data. */
export default function Erase({ state: { t } }: PageProps): JSX.Element {
  return (
    <Confirm
      heading={t("erase.question")}
      action="/record/erase"
      confirm={t("erase.yes")}
      back="/settings"
      cancel={t("erase.no")}
    >
      {t("erase.outcome")}
    </Confirm>
  );
}
