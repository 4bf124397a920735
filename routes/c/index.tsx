import type { JSX } from "preact";
import { Form } from "../../components/ui/form.tsx";
import { Link } from "../../components/ui/link.tsx";
import { Sheet } from "../../components/ui/sheet.tsx";
import { Note, Problem, Row, Section } from "../../components/ui/text.tsx";
import { RULES_IDS } from "../../engine/rules.ts";
import { ownCodes } from "../../features/challenges/owning.ts";
import { CodeForm } from "../../features/challenges/pages/code_form.tsx";
import { challengeAt } from "../../features/challenges/taking.ts";
import { page } from "../../handlers/page.ts";
import {
  methods,
  type PageProps,
  seeOther,
} from "../../server/http/context.ts";
import { orRefusal, Refusal } from "../../server/refusal.ts";

interface Data {
  codes: string[];
  typed?: string;
  problem?: string;
}

/** Opens a challenge by its typed code, and lists the player's own. */
export const handler = methods<Data>({
  async GET(ctx) {
    const { state, state: { t } } = ctx;
    const typed = ctx.url.searchParams.get("code") ?? undefined;
    const found = typed
      ? await orRefusal(challengeAt(state, typed), ["not_found"])
      : undefined;
    if (found && !(found instanceof Refusal)) {
      return seeOther(`/c/${found.code}`);
    }
    const codes = await ownCodes(state);
    return page(ctx, t("challenge.titles"), {
      codes,
      typed,
      problem: found?.inWords(t),
    }, { challenges: codes.map((it) => `/c/${it}`) });
  },
});

/** The code's field, and the way to set a fleet of one's own. */
export default function Challenges(
  { data: { codes, typed, problem }, state: { t } }: PageProps<Data>,
): JSX.Element {
  return (
    <Sheet heading={t("challenge.titles")}>
      <Problem>{problem}</Problem>
      <CodeForm typed={typed} />
      <Section heading={t("challenge.sink")}>
        <Note>{t("challenge.draftAbout")}</Note>
        <Form
          action="/games"
          fields={{ opponent: "challengers" }}
          class="flex flex-wrap gap-2 *:grow"
        >
          {RULES_IDS.map((id) => (
            <button type="submit" name="rules" value={id} class="button">
              {t(`rules.${id}`)}
            </button>
          ))}
          <Link
            href="/games?rules=custom&opponent=challengers#custom"
            class="button"
          >
            {t("rules.custom")}
          </Link>
        </Form>
      </Section>
      {codes.length > 0 && (
        <Section heading={t("challenge.yours")}>
          <Row>
            {codes.map((code) => (
              <Link href={`/c/${code}`} class="button">{code}</Link>
            ))}
          </Row>
        </Section>
      )}
    </Sheet>
  );
}
