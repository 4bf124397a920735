import type { JSX } from "preact";
import { Seascape } from "@/components/seascape.tsx";
import { Link, Row, TextPage } from "@/components/ui/mod.ts";
import { RULES, type Rules } from "@/engine/rules.ts";
import { readRules } from "@/handlers/read_rules.ts";
import { page } from "@/handlers/respond.ts";
import { rulesQuery } from "@/server/games/rules_fields.ts";
import { methods, type PageProps } from "@/server/http/context.ts";
import { collectFields } from "@/server/http/fields.ts";

/** Where "No" to playing again leads. */
export const handler = methods<Rules>({
  GET(ctx) {
    const rules = readRules(ctx.state, collectFields(ctx.url.searchParams)) ??
      RULES.classic;
    return page(ctx, ctx.state.t("goodbye.title"), rules);
  },
});

/** A goodbye message, with links back to the board and the record. */
export default function Goodbye(
  { data, state: { t } }: PageProps<Rules>,
): JSX.Element {
  return (
    <TextPage heading={t("goodbye.heading")}>
      <Seascape />
      <p>{t("goodbye.text")}</p>
      <Row>
        <Link href={`/?${rulesQuery(data)}`} class="button primary">
          {t("goodbye.back")}
        </Link>
        <Link href="/record" class="button">{t("goodbye.record")}</Link>
      </Row>
    </TextPage>
  );
}
