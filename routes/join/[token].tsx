import type { JSX } from "preact";
import { clockTerms } from "../../components/names.ts";
import { Seascape } from "../../components/seascape.tsx";
import { Form } from "../../components/ui/form.tsx";
import { Link } from "../../components/ui/link.tsx";
import { Sheet } from "../../components/ui/sheet.tsx";
import { Row } from "../../components/ui/text.tsx";
import { personaName } from "../../messages/aliases.ts";
import {
  acceptInvitation,
  type Invitation,
  readInvitation,
} from "../../server/games/invitations.ts";
import { methods, type PageProps } from "../../server/http/context.ts";
import { renewSession } from "../../server/identity/cookie.ts";
import { page } from "../(_shared)/page.ts";
import { afterMove } from "../(_shared)/play.ts";

/** Shows an invitation; only the button takes the seat. */
export const handler = methods<Invitation>({
  async GET(ctx) {
    const { state, state: { t } } = ctx;
    const invitation = await readInvitation(state, ctx.params.token);
    const { terms: { rules: { id: rules }, turns, clock }, seat, id } =
      invitation;
    state.description = t("invitation.description", {
      about: t.word("rules", `${rules}.about`),
    });
    return page(ctx, t("invitation.title"), invitation, {
      rules,
      turns,
      clock,
      seat,
      id,
    });
  },
  async POST(ctx) {
    const game = await acceptInvitation(ctx.state, ctx.params.token);
    renewSession(ctx.state);
    return afterMove(ctx, game);
  },
});

/** The terms of the game, and the button. */
export default function Join(
  { data, url, state: { t } }: PageProps<Invitation>,
): JSX.Element {
  const { terms: { rules, turns, clock }, seat, id, host } = data;
  if (seat !== "free") {
    return (
      <Sheet heading={t(`invitation.${seat}`)}>
        {seat === "host" && <p>{t("invitation.host.about")}</p>}
        <Row>
          <Link href={`/games/${id}`} class="button primary">
            {t("invitation.go")}
          </Link>
        </Row>
      </Sheet>
    );
  }
  return (
    <Sheet
      heading={host
        ? t("invitation.from", { name: personaName(t, host) })
        : t("invitation.title")}
    >
      <Seascape />
      <p>{t("invitation.about")}</p>
      <p>
        <b class="block">{t.word("rules", rules.id)}</b>
        {t.sentences(
          t.word("rules", `${rules.id}.about`),
          turns !== "solo" && t(`turns.${turns}.about`),
          clockTerms(t, clock),
        )}
      </p>
      <Form action={url.pathname}>
        <button type="submit" class="button primary min-h-13 w-full text-lg">
          {t("invitation.join")}
        </button>
      </Form>
    </Sheet>
  );
}
