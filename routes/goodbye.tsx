import type { JSX } from "preact";
import { Link } from "../components/link.tsx";
import { Sheet } from "../components/sheet.tsx";
import { RULES_IDS, type RulesId } from "../engine/rules.ts";
import { methods, type PageProps } from "../server/http/context.ts";
import { Fields } from "../server/http/fields.ts";
import { page } from "./(_shared)/page.ts";

/** Where "No" to playing again leads. */
export const handler = methods<RulesId>({
  GET(ctx) {
    const rules = new Fields(ctx.url.searchParams).choice("rules", RULES_IDS);
    return page(ctx, "Goodbye", rules ?? "classic");
  },
});

/** A goodbye with a way back. */
export default function Goodbye({ data }: PageProps<RulesId>): JSX.Element {
  return (
    <Sheet heading="Thanks for playing">
      <p>Goodbye, and fair winds. The sea will be here when you come back.</p>
      <p class="row">
        <Link href={`/?rules=${data}`} class="button solid">
          Back to the board
        </Link>
        <Link href="/record" class="button">See your record</Link>
      </p>
    </Sheet>
  );
}
