import { Link } from "../../components/ui/link.tsx";
import type { Feature } from "../../server/feature.ts";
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
  gamePage: ({ state: { t } }, { view: { id, phase } }) =>
    phase.is === "over"
      ? {
        links: (
          <Link href={`/games/${id}/review`} class="button">
            {t("review.title")}
          </Link>
        ),
      }
      : undefined,
};
