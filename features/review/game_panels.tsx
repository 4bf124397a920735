import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Icon, Link } from "@/components/ui/mod.ts";
import { rulesName } from "@/server/games/rules_fields.ts";
import type { RouteContext } from "@/server/http/context.ts";

/** The link from a finished game to its review. */
export function reviewPanels(
  { state: { t } }: RouteContext,
  { view: { id, phase, terms } }: Screen,
): Panels | undefined {
  if (phase.is !== "over") return undefined;
  const href = `/games/${id}/review`;
  // A small child is not asked how they aimed.
  return rulesName(terms.rules) === "little"
    ? { more: <Link href={href} class="item">{t("review.ask")}</Link> }
    : {
      links: (
        <Link href={href} class="button quiet">
          <Icon name="chart" />
          {t("review.ask")}
        </Link>
      ),
    };
}
