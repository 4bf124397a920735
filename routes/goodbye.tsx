import type { JSX } from "preact";
import { Seascape } from "../components/seascape.tsx";
import { Link } from "../components/ui/link.tsx";
import { Sheet } from "../components/ui/sheet.tsx";
import { Row } from "../components/ui/text.tsx";
import type { RulesId } from "../engine/rules.ts";
import { methods, type PageProps } from "../server/http/context.ts";
import { readQuery } from "../server/http/fields.ts";
import { RulesQuery } from "./(_shared)/forms.ts";
import { page } from "./(_shared)/page.ts";

/** Where "No" to playing again leads. */
export const handler = methods<RulesId>({
  GET(ctx) {
    const { rules = "classic" } = readQuery(RulesQuery, ctx.url);
    return page(ctx, ctx.state.t("goodbye.title"), rules);
  },
});

/** A goodbye with a way back. */
export default function Goodbye(
  { data, state: { t } }: PageProps<RulesId>,
): JSX.Element {
  return (
    <Sheet heading={t("goodbye.heading")}>
      <Seascape />
      <p>{t("goodbye.text")}</p>
      <Row>
        <Link href={`/?rules=${data}`} class="button primary">
          {t("goodbye.back")}
        </Link>
        <Link href="/record" class="button">{t("goodbye.record")}</Link>
      </Row>
    </Sheet>
  );
}
