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
  const href = `/games/${id}/share`;
  // The daily board has a Share button of its own.
  if (!isOver || facts.daily) {
    return {
      more: (
        <Link href={href} class="item">
          {t(isOver ? "watch.more" : "watch.invite")}
        </Link>
      ),
    };
  }
  return {
    links: (
      <Link href={href} class="button quiet">
        <Icon name="share" />
        {t("share.share")}
      </Link>
    ),
    share: { path: facts.watch },
  };
}
