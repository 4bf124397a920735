// Display names for games, players, ships and rules.

import { CUSTOM } from "@/engine/custom_rules.ts";
import type { SideView, View } from "@/engine/match/project.ts";
import { seriesScore } from "@/engine/match/standing.ts";
import type { Side } from "@/engine/match/terms.ts";
import { type Rules, shipClass } from "@/engine/rules.ts";
import type { Shot, Weapon } from "@/engine/shot.ts";
import { formatName } from "@/messages/player_names.ts";
import type { Translator } from "@/messages/translator.ts";
import { DAY } from "@/server/days.ts";
import type { GameView } from "@/server/games/view.ts";

const MILLION = 1_000_000;

/** A weapon and where it is aimed, such as "Airstrike on F7". */
export function strikeName(
  t: Translator,
  weapon: Weapon,
  cell: string,
): string {
  return weapon === "torpedo"
    ? t("weapon.torpedo.at", { row: cell[0] })
    : t("weapon.airstrike.at", { cell });
}

/** A shot and its answer, or all a weapon's shots, as one entry of a list: "B7 sank cruiser". */
export function shotEntry(
  t: Translator,
  rules: Rules,
  shots: readonly Shot[],
): string {
  const [{ cell, result, ship, weapon, aimedAt }] = shots;
  if (weapon) {
    const strike = strikeName(t, weapon, aimedAt!);
    const count = shots.filter(({ result }) => result !== "miss").length;
    return count === 0
      ? t("weapon.missed", { strike })
      : t("weapon.hit", { strike, count });
  }
  if (!ship) return t(result === "miss" ? "log.miss" : "log.hit", { cell });
  const params = { cell, ship: shipClass(rules, ship) };
  return t(result === "sunk" ? "log.sunk" : "log.hitShip", params);
}

/** "B2 to B5", or the one cell of a boat. */
export function cellSpan(t: Translator, cells: readonly string[]): string {
  if (cells.length === 1) return t.cell(cells[0]);
  return t("cells.span", { from: cells[0], to: cells.at(-1)! });
}

/** A number of layouts, which says so if it is an estimate. */
export function layoutCount(
  t: Translator,
  count: number,
  exact: boolean,
): string {
  if (exact) return t("layouts.exact", { count });
  const rounded = Number(count.toPrecision(2));
  return rounded < MILLION
    ? t("layouts.estimated", { count: rounded })
    : t("layouts.millions", { amount: t.roughly(count) });
}

/** What kind of game this is, as a heading. */
export function gameName(t: Translator, view: GameView): string {
  return view.kind.title(t, view);
}

/** What the other side is called. */
export function opponentName(t: Translator, { them: { seat } }: View): string {
  if (seat.kind === "computer") return t(`level.${seat.level}`);
  return seat.kind === "player" ? formatName(t, seat) : t("name.opponent");
}

/** A side's name, for a watcher or on a shared device. */
export function sideName(
  t: Translator,
  { policy }: View,
  { seat, side }: SideView,
): string {
  if (policy.oneDevice) return localName(t, side);
  if (seat.kind === "computer") return t(`level.${seat.level}`);
  return seat.kind === "player" ? formatName(t, seat) : t("watch.somebody");
}

/** What a side is called on a shared device. */
export function localName(t: Translator, side: Side): string {
  return t("local.player", { number: side + 1 });
}

/** A game's clock in a sentence. */
export function clockTerms(t: Translator, seconds?: number): string {
  if (!seconds) return t("clock.terms.none");
  const days = seconds * 1000 / DAY;
  if (days > 1 && Number.isInteger(days)) {
    return t("clock.terms.days", { count: days });
  }
  return seconds % 3600 === 0
    ? t("clock.terms.hours", { count: seconds / 3600 })
    : t("clock.terms.seconds", { count: seconds });
}

/** On one device, the score over rematches in a sentence, once there is one. */
export function seriesText(t: Translator, view: View): string | undefined {
  if (!view.terms.series) return undefined;
  const wins = seriesScore(view);
  return t("series.local", { first: wins[0], second: wins[1] });
}

/** A page's title with the site's name. */
export function fullTitle(t: Translator, title?: string): string {
  return title ? t("site.titled", { title }) : t("site.title");
}

/** What a rule set is, in a sentence or two. */
export function rulesAbout(
  t: Translator,
  { id, size, fleet, shipsMayTouch }: Rules,
): string {
  if (id !== CUSTOM) return t.word("rules", `${id}.about`);
  return t.sentences(
    t("custom.about", {
      size,
      lengths: t.list(fleet.map(({ length }) => String(length))),
    }),
    t(shipsMayTouch ? "custom.mayTouch" : "placing.noTouching"),
  );
}

/** The names of the people in a game. */
export function playerNames(t: Translator, { you, them }: View): string[] {
  return [you, them].flatMap(({ seat }) =>
    seat.kind === "player" ? [formatName(t, seat)] : []
  );
}

/** A player's wins and losses against one opponent. */
export interface HeadToHead {
  won: number;
  lost: number;
}

/** Such as "You lead 2–1". */
export function scoreBetween(t: Translator, { won, lost }: HeadToHead): string {
  const standing = won === lost ? "level" : won > lost ? "ahead" : "behind";
  return t(`friends.${standing}`, { won, lost });
}
