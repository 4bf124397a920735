// What things are called, where that takes more than one look-up.
import type { View } from "../engine/match/project.ts";
import type { Rules } from "../engine/rules.ts";
import type { Shot } from "../engine/shot.ts";
import type { Words } from "../messages/words.ts";

/** The class of the ship with this id, such as "cruiser" for "cruiser-2". */
export function shipClass({ fleet }: Rules, id: string): string {
  return fleet.find(({ ship }) => ship === id)?.name ?? id;
}

/** A shot and its answer, as one entry of a list: "B7 sank cruiser". */
export function shotEntry(
  t: Words,
  rules: Rules,
  { cell, result, ship }: Shot,
): string {
  if (!ship) return t(result === "miss" ? "log.miss" : "log.hit", { cell });
  const params = { cell, ship: shipClass(rules, ship) };
  return t(result === "sunk" ? "log.sunk" : "log.hitShip", params);
}

/** "B2 to B5", or the one cell of a boat. */
export function cellSpan(t: Words, cells: readonly string[]): string {
  if (cells.length === 1) return cells[0];
  return t("cells.span", { from: cells[0], to: cells.at(-1)! });
}

/** A number of layouts, which says so if it is an estimate. */
export function layoutCount(t: Words, count: number, exact: boolean): string {
  return exact
    ? t("layouts.exact", { count })
    : t("layouts.estimated", { count, amount: t.roughly(count) });
}

/** What kind of game this is, as a heading. */
export function gameName(t: Words, { terms, them: { seat } }: View): string {
  const { source, rules: { id: rules } } = terms;
  if (source.kind === "daily") return t("game.daily", source);
  if (seat.kind === "hider") return t("game.solo", { rules });
  return seat.kind === "computer"
    ? t(`game.${seat.level}`, { rules })
    : t("game.friend", { rules });
}

/** A page's title with the site's name. */
export function fullTitle(t: Words, title?: string): string {
  return title ? t("site.titled", { title }) : t("site.title");
}
