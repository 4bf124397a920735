import type { Panels } from "../../components/game/panels.ts";
import { Icon } from "../../components/ui/icon.tsx";
import { Link } from "../../components/ui/link.tsx";
import type { Feature } from "../../server/feature.ts";
import { keepPointers } from "../../server/games/pointers.ts";
import type { GameFacts } from "../../server/games/view.ts";
import { watchKey } from "./watching.ts";

declare module "../../server/games/view.ts" {
  interface GameFacts {
    /** The path of the player's public link. */
    watch?: string;
  }
}

/** Public links, which show a game live and then as a replay. */
export const watching: Feature = {
  keys: [watchKey],
  facts({ state: { policy, sides }, side }): GameFacts {
    const { link } = sides[policy.oneDevice ? 0 : side];
    return { watch: link && `/watch/${link}` };
  },
  onSave: (_, transaction, change) =>
    keepPointers(
      transaction,
      change,
      ({ state }) =>
        state.sides.flatMap(({ link }) => link ? [watchKey(link)] : []),
    ),
  gamePage(
    { state: { t } },
    { view: { id, phase, facts } },
  ): Panels | undefined {
    if (!id) return undefined;
    const isOver = phase.is === "over";
    const href = `/games/${id}/share`;
    // The daily has a Share button of its own.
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
      sharePath: facts.watch,
    };
  },
};
