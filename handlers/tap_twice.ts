// With "Tap twice to fire" on, a board's form says which cell has the sight on it. Without script, a press on any other cell only moves the sight.

import type { View } from "@/engine/match/project.ts";
import { openCells } from "@/engine/match/volley.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";
import { firstText } from "@/server/http/fields.ts";

/** The cookie that turns the setting on. */
export const TAP_TWICE_COOKIE = "battleship-tap-twice";

/** The pressed cell, if this post should only aim at it. */
export function cellToAimAt({ form }: RequestState): string | undefined {
  const target = firstText(form, "target");
  return "aimed" in form && form.aimed !== target ? target : undefined;
}

/** The cell that has the sight on it, "" if none has, or undefined if the setting is off. */
export function aimedCellOf(
  { url, state }: RouteContext,
  { terms, you }: View,
): string | undefined {
  if (!state.cookies[TAP_TWICE_COOKIE] || terms.turns === "salvo") {
    return undefined;
  }
  const cell = url.searchParams.get("aimed");
  return cell && openCells(terms.rules, you.shots).includes(cell) ? cell : "";
}
