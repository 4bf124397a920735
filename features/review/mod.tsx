import type { Panels } from "../../components/game/panels.ts";
import { Icon } from "../../components/ui/icon.tsx";
import { Link } from "../../components/ui/link.tsx";
import type { Feature } from "../../server/feature.ts";
import { rulesName } from "../../server/games/rules_fields.ts";
import { dropKeys, moveKeys } from "../../server/player/clearing.ts";
import { analysisKey } from "./storage.ts";

/** The review of a finished game, with its coach. */
export const reviews: Feature = {
  keys: [analysisKey],
  player: {
    export: null,
    merge: (visit, heir) => moveKeys(visit, heir, analysisKey),
    erase: (visit) => dropKeys(visit, analysisKey(visit.player)),
  },
  gamePage(
    { state: { t } },
    { view: { id, phase, terms } },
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
  },
};
