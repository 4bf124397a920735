import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Icon, Link } from "@/components/ui/mod.ts";
import type { RouteContext } from "@/server/http/context.ts";

/** The link from a finished game to its review. */
export function reviewPanels(
  { state: { t } }: RouteContext,
  { view: { id, phase, you } }: Screen,
): Panels | undefined {
  if (phase.is !== "over" || you.shots.length === 0) return undefined;
  return {
    more: (
      <Link href={`/games/${id}/review`} class="item">
        {t("review.title")}
        <Icon name="chart" />
      </Link>
    ),
  };
}
