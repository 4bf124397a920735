import type { JSX } from "preact";
import { Legend } from "../components/board/legend.tsx";
import { Link } from "../components/ui/link.tsx";
import { Sheet } from "../components/ui/sheet.tsx";
import { Row, Section } from "../components/ui/text.tsx";
import { RULES, RULES_IDS } from "../engine/rules.ts";
import { methods, type PageProps } from "../server/http/context.ts";
import { page } from "./(_shared)/page.ts";

const TOPICS = ["hints", "daily", "keyboard"] as const;

/** How to play. */
export const handler = methods<null>({
  GET: (ctx) => page(ctx, ctx.state.t("nav.help"), null),
});

/** The rules in brief. */
export default function Help({ state: { t } }: PageProps): JSX.Element {
  return (
    <Sheet heading={t("nav.help")}>
      <p>{t("help.basics")}</p>
      {RULES_IDS.map((id) => (
        <Section heading={t(`rules.${id}`)}>
          <p>{t(`rules.${id}.about`)}</p>
          <Legend rules={RULES[id]} />
        </Section>
      ))}
      {TOPICS.map((topic) => (
        <Section id={topic} heading={t(`help.${topic}`)}>
          <p>{t(`help.${topic}.text`)}</p>
        </Section>
      ))}
      <Row>
        <Link href="/" class="button primary">{t("nav.toBoard")}</Link>
      </Row>
    </Sheet>
  );
}
