import type { Panels } from "../../components/game/panels.ts";
import { Link } from "../../components/ui/link.tsx";
import type { Feature } from "../../server/feature.ts";
import { countGame, countKey } from "./counts.ts";

/** For whoever runs the site: counts of what is played, and a way to be told of a name. */
export const owner: Feature = {
  keys: [countKey],
  onSave: countGame,
  // A game's page has no footer.
  gamePage: ({ state: { t } }): Panels => ({
    more: <Link href="/about" class="item">{t("about.title")}</Link>,
  }),
};
