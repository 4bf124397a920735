import type { Status } from "@/browser/update.ts";
import { endingOf, outcomeOf } from "@/components/game/ending_text.ts";
import { ownShot } from "@/components/game/shot_text.ts";
import { isCharged } from "@/components/game/weapon_bar.tsx";
import { localName, seriesText } from "@/components/names.ts";
import type { View } from "@/engine/match/project.ts";
import { hasWon } from "@/engine/match/standing.ts";
import type { Translator } from "@/messages/translator.ts";

/** What a shared screen says, to both players. */
export function localStatus(t: Translator, view: View): Status {
  const { phase, you, them } = view;
  const [name, other] = [you, them].map(({ side }) => localName(t, side));
  if (phase.is === "placing") {
    return {
      headline: t("local.toPlace", { name }),
      detail: t("local.lookAway", { name: other }),
    };
  }
  if (phase.is === "over") {
    const headline = outcomeOf(t, view);
    // The headline has named the winner already.
    const detail = endingOf(t, view).replace(headline, "").trim();
    return {
      headline,
      detail: t.sentences(detail, seriesText(t, view)),
      tone: hasWon(view) ? "won" : undefined,
    };
  }
  const last = [you, them].find(({ latestRun }) => latestRun > 0);
  return {
    headline: t("local.turn", { name }),
    detail: last
      ? t.sentences(
        t("local.fired", {
          name: localName(t, last.side),
          shot: ownShot(t, { ...view, you: last }),
        }),
        isCharged(view) && t("weapon.ready"),
      )
      : t("opening.solo.how"),
  };
}
