import type { JSX } from "preact";
import { FleetPreview } from "../../components/board/fleet_preview.tsx";
import { clockTerms, rulesAbout } from "../../components/names.ts";
import { Form } from "../../components/ui/form.tsx";
import { Link } from "../../components/ui/link.tsx";
import { Sheet } from "../../components/ui/sheet.tsx";
import { Row } from "../../components/ui/text.tsx";
import { CUSTOM } from "../../engine/custom_rules.ts";
import { page } from "../../handlers/page.ts";
import { afterMove } from "../../handlers/play.ts";
import { personaName } from "../../messages/aliases.ts";
import {
  acceptInvitation,
  type Invitation,
  readInvitation,
} from "../../server/games/invitations.ts";
import { rulesJson } from "../../server/games/public_json.ts";
import {
  methods,
  type PageProps,
  wantsJson,
} from "../../server/http/context.ts";
import { renewSession } from "../../server/identity/cookie.ts";
import { Refusal } from "../../server/refusal.ts";

/** Shows an invitation; only the button takes the seat. */
export const handler = methods<Invitation>({
  async GET(ctx) {
    const { state, state: { t } } = ctx;
    const invitation = await readInvitation(state, ctx.params.token).catch(
      (error) => {
        const isTaken = error instanceof Refusal && error.code === "seat_taken";
        throw isTaken && !wantsJson(ctx.req)
          ? new Refusal({ reason: "seat_taken.perhaps_yours" })
          : error;
      },
    );
    const { terms: { rules, turns, clock }, seat, id } = invitation;
    state.description = t("invitation.description", {
      about: rulesAbout(t, rules),
    });
    return page(ctx, t("invitation.title"), invitation, {
      ...rules.id === CUSTOM ? rulesJson(rules) : { rules: rules.id },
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
      <FleetPreview rules={rules} />
      <p>{t("invitation.about")}</p>
      <p>
        <b class="block">{t.word("rules", rules.id)}</b>
        {t.sentences(
          rulesAbout(t, rules),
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
