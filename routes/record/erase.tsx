import type { JSX } from "preact";
import { Confirm } from "../../components/ui/sheet.tsx";
import { page } from "../../handlers/page.ts";
import {
  methods,
  type PageProps,
  seeOther,
  wantsJson,
} from "../../server/http/context.ts";
import { newSecret, replaceSession } from "../../server/identity/cookie.ts";
import { forgetChoices } from "../../server/identity/last_choices.ts";
import { sessionId } from "../../server/identity/sessions.ts";
import { erasePlayer } from "../../server/player/erase.ts";

/** Asks first, and then erases all that is stored of the player. */
export const handler = methods<null>({
  GET: (ctx) => page(ctx, ctx.state.t("erase.question"), null),
  async POST({ req, state }) {
    const secret = newSecret();
    await erasePlayer(state, sessionId(secret));
    replaceSession(state, secret);
    forgetChoices(state);
    return wantsJson(req)
      ? Response.json({ erased: true })
      : seeOther("/record?erased");
  },
});

/** The confirmation. */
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
