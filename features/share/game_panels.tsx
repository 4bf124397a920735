import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Icon, Link } from "@/components/ui/mod.ts";
import type { RouteContext } from "@/server/http/context.ts";

/** The link from a game to its Share page. */
export function sharePanels(
  { state: { t } }: RouteContext,
  { view: { id, phase, facts } }: Screen,
): Panels | undefined {
  if (!id) return undefined;
  const isOver = phase.is === "over";
  // The daily board's ending has a Share button of its own.
  const label = !isOver
    ? "watch.invite"
    : facts.daily
    ? "watch.more"
    : "share.share";
  return {
    more: (
      <Link href={`/games/${id}/share`} class="item">
        {t(label)}
        <Icon name="share" />
      </Link>
    ),
    share: { path: facts.daily ? undefined : facts.watch },
  };
}
