// How a page without script aims; `browser/choice.ts` does it with script. A
// weapon fires at the second tap on a cell, and so does any shot with "Tap twice
// to fire" on. The board's form says where the first tap was, and a press on any
// other cell only moves the sight.

import type { Screen } from "@/components/game/game_screen.ts";
import { findCell } from "@/engine/cell.ts";
import { strikeCells } from "@/engine/match/fire.ts";
import type { View } from "@/engine/match/project.ts";
import { firesVolleys } from "@/engine/match/turns.ts";
import { openCells } from "@/engine/match/volley.ts";
import { isSameAim } from "@/engine/match/weapons.ts";
import { WEAPONS } from "@/engine/shot.ts";
import { isTyping } from "@/handlers/typed_cells.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";
import { firstText } from "@/server/http/fields.ts";

/** The cookie that turns the setting on. */
export const TAP_TWICE_COOKIE = "battleship-tap-twice";

/** If this post should only aim, the query that shows what it is aimed at. */
export function aimingQuery(
  { form }: RequestState,
): Record<string, string> | undefined {
  const [aimed, weapon] = [
    firstText(form, "target"),
    firstText(form, "weapon"),
  ];
  if ("fire" in form) {
    if (aimed || isTyping(form) || form.fire === "volley") return undefined;
    // Enter on a weapon, or a second press of Fire, comes with nothing to fire at.
    return weapon ? { weapon } : { via: "typing" };
  }
  if (!aimed) return undefined;
  if (weapon) {
    const previewed = firstText(form, "previewed")?.split(" ");
    const isSecondTap = previewed?.[0] === weapon &&
      isSameAim(weapon, previewed[1] ?? "", aimed);
    return !previewed || isSecondTap ? undefined : { aimed, weapon };
  }
  return "aimed" in form && form.aimed !== aimed ? { aimed } : undefined;
}

/** The cell that has the sight on it, "" if none has, or undefined if the setting is off. */
export function aimedCellOf(
  { url, state }: RouteContext,
  { terms, you }: View,
): string | undefined {
  if (!state.cookies[TAP_TWICE_COOKIE] || firesVolleys(terms)) {
    return undefined;
  }
  const cell = url.searchParams.get("aimed");
  return cell && openCells(terms.rules, you.shots).includes(cell) ? cell : "";
}

/** The weapon that has been chosen, and perhaps aimed, if there is one. */
export function previewOf(
  { url: { searchParams } }: RouteContext,
  view: View,
): Screen["preview"] {
  const weapon = WEAPONS.find((it) => it === searchParams.get("weapon"));
  if (!weapon || view.phase.is !== "playing") return undefined;
  const aimedAt = searchParams.get("aimed") ?? "";
  const strike = strikeCells(view.terms, view.you.shots, weapon, aimedAt);
  if (!("reason" in strike)) return { weapon, ...strike };
  if (strike.reason.startsWith("not_charged")) return undefined;
  return findCell(aimedAt, view.terms.rules.size)
    ? { weapon, aimedAt, cells: [] }
    : { weapon, cells: [] };
}
