import type { JSX } from "preact";
import { clockTerms, rulesAbout } from "@/components/names.ts";
import { Seascape } from "@/components/seascape.tsx";
import {
  Form,
  Link,
  NameField,
  Problem,
  Row,
  Submit,
  TextPage,
} from "@/components/ui/mod.ts";
import { CUSTOM } from "@/engine/custom_rules.ts";
import { afterMove } from "@/handlers/play.ts";
import { orBackTo, page, respond } from "@/handlers/respond.ts";
import { formatName } from "@/messages/player_names.ts";
import {
  acceptInvitation,
  type Invitation,
  readInvitation,
} from "@/server/games/invitations.ts";
import { rulesJson } from "@/server/games/public_json.ts";
import { rulesName } from "@/server/games/rules_fields.ts";
import { wantsJson } from "@/server/http/accept.ts";
import { methods, type PageProps } from "@/server/http/context.ts";
import { type FormError, readFormError } from "@/server/http/form_error.ts";
import { renewSession } from "@/server/identity/cookie.ts";
import { hasBeenAskedName, nameIn } from "@/server/identity/profile.ts";
import { answerNamePrompt } from "@/server/player/rename.ts";
import { Refusal } from "@/server/refusal.ts";

interface Data extends Invitation {
  asksName: boolean;
  formError?: FormError;
}

/** GET shows an invitation, and POST takes the seat. */
export const handler = methods<Data>({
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
    const data = {
      ...invitation,
      asksName: !await hasBeenAskedName(state),
      formError: readFormError(ctx),
    };
    const rulesPart = rules.id === CUSTOM
      ? rulesJson(rules)
      : { rules: rules.id };
    return respond(ctx, {
      json: { ...rulesPart, turns, clock, seat, id },
      html: () => page(ctx, t("invitation.title"), data),
    });
  },
  async POST(ctx) {
    const { state } = ctx;
    const join = async (): Promise<Response> => {
      if ("name" in state.form) {
        await answerNamePrompt(state, nameIn(state.form));
      }
      // A new player may have just saved a name, so their profile must be read.
      const game = await acceptInvitation(
        { ...state, isNew: false },
        ctx.params.token,
      );
      renewSession(state);
      return afterMove(ctx, game);
    };
    return await ("name" in state.form
      ? orBackTo(ctx, ctx.url.pathname, join)
      : join());
  },
});

/** The terms of the game, and the button to join it. */
export default function Join(
  { data, url, state: { t } }: PageProps<Data>,
): JSX.Element {
  const {
    terms: { rules, turns, clock },
    seat,
    id,
    host,
    asksName,
    formError,
  } = data;
  if (seat !== "free") {
    return (
      <TextPage heading={t(`invitation.${seat}`)}>
        {seat === "host" && <p>{t("invitation.host.about")}</p>}
        <Row>
          <Link href={`/games/${id}`} class="button primary">
            {t("invitation.go")}
          </Link>
        </Row>
      </TextPage>
    );
  }
  return (
    <TextPage
      heading={host
        ? t("invitation.from", { name: formatName(t, host) })
        : t("invitation.title")}
    >
      <Problem>{formError?.problem}</Problem>
      <Seascape />
      <p>{t("invitation.about")}</p>
      <p>
        <b class="block">{t.word("rules", rulesName(rules))}</b>
        {t.sentences(
          rulesAbout(t, rules),
          turns !== "solo" && t(`turns.${turns}.about`),
          clockTerms(t, clock),
        )}
      </p>
      <Form action={url.pathname} class="flex flex-wrap items-end gap-2">
        {asksName && (
          <NameField label={t("friends.name")} value={formError?.typed} />
        )}
        <Submit class="button primary grow">
          {t("invitation.join")}
        </Submit>
      </Form>
    </TextPage>
  );
}
