import type { Panels } from "../../components/game/panels.ts";
import { Link } from "../../components/ui/link.tsx";
import { facesPerson } from "../../engine/match/standing.ts";
import type { Feature } from "../../server/feature.ts";
import { countGame, countKey } from "./counts.ts";

/** For whoever runs the site: counts of what is played, and a way to be told of a name. */
export const owner: Feature = {
  keys: [countKey],
  onSave: countGame,
  gamePage: ({ state: { t } }, { view }): Panels | undefined =>
    facesPerson(view)
      ? { more: <Link href="/about" class="item">{t("about.title")}</Link> }
      : undefined,
};
