import type { Panels } from "../../components/game/panels.ts";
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
    const link = (
      <Link href={`/games/${id}/share`} class="button">
        {t(isOver ? "share.share" : "watch.invite")}
      </Link>
    );
    return isOver ? { links: link, sharePath: facts.watch } : { more: link };
  },
};
