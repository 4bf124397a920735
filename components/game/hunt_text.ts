import type { Status } from "@/browser/update.ts";
import { type Rules, shipClass } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import type { Translator } from "@/messages/translator.ts";

/** The status of a solo hunt in play. */
export function huntStatus(
  t: Translator,
  rules: Rules,
  shots: readonly Shot[],
): Status {
  const count = rules.fleet.length -
    shots.filter(({ result }) => result === "sunk").length;
  const shot = shots.at(-1);
  if (!shot) {
    return {
      headline: t("opening.solo", { count }),
      detail: t(t.axes ? "opening.solo.pair" : "opening.solo.how"),
    };
  }
  const { cell, result } = shot;
  const ship = shot.ship && shipClass(rules, shot.ship);
  const left = t("solo.left", { count });
  const detail = !ship
    ? result === "hit" ? t("solo.afloat") : left
    : result === "hit"
    ? t("solo.afloatShip", { ship })
    : t.sentences(t("solo.sankShip", { ship }), left);
  return {
    headline: t(`solo.${result}`, { cell }),
    detail,
    tone: result === "miss" ? undefined : "hit",
  };
}
