import type { TurnRule } from "../engine/match.ts";
import { RULES, type RulesId } from "../engine/rules.ts";
import type { Shot } from "../engine/shot.ts";
import type { View } from "../server/games/view.ts";
import type { Opponent } from "../server/store/formats.ts";

/** Each rule set in one line. */
export const RULES_SUMMARIES: Record<RulesId, string> = {
  classic: "10×10, five ships. You learn which ship it was when it sinks.",
  skirmish: "8×8, four ships. Every hit names its ship.",
  "sea-battle": "10×10, ten ships that never touch, even at a corner.",
};

/** Each turn rule in one line. */
export const TURN_SUMMARIES: Record<TurnRule, string> = {
  alternate: "One shot each, hit or miss.",
  streak: "A hit earns another shot.",
};

/** "1 shot", "2 shots". */
export function counted(count: number, one: string, many = `${one}s`): string {
  const number = count < 1000 ? count : count.toLocaleString("en");
  return `${number} ${count === 1 ? one : many}`;
}

/** A game's guesses so far: "1 guess", "2 guesses". */
export function guessCount({ guesses }: View): string {
  return counted(guesses, "guess", "guesses");
}

/** The text with a capital first letter. */
export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** What players call the ship with this id. */
export function shipName(rules: RulesId, id: string): string {
  return RULES[rules].fleet.find(({ ship }) => ship === id)?.name ?? id;
}

/** A shot's answer: "miss", "sank cruiser", or with `lead` "hit your cruiser". */
export function outcome(
  rules: RulesId,
  { result, ship }: Shot,
  lead?: string,
): string {
  const verb = result === "sunk" ? "sank" : result;
  if (!ship) return verb;
  return `${verb} ${lead ? `${lead} ` : ""}${shipName(rules, ship)}`;
}

/** A chance as a percentage that never rounds to impossible or certain. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  if (chance < 1 && chance >= 0.995) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

const ROUGHLY = new Intl.NumberFormat("en", {
  notation: "compact",
  compactDisplay: "long",
  maximumSignificantDigits: 2,
});

/** A large number in words, such as "30 billion". */
export function roughly(count: number): string {
  return ROUGHLY.format(count);
}

/** A number of layouts, which says so if it is an estimate. */
export function layoutCount(count: number, exact: boolean): string {
  if (exact) return counted(count, "layout");
  return `about ${roughly(count)} ${count === 1 ? "layout" : "layouts"}`;
}

/** "25 Dec 2026". */
export function dateInWords(isoDate: string): string {
  return new Date(isoDate).toLocaleDateString("en-GB", {
    dateStyle: "medium",
    timeZone: "UTC",
  });
}

/** "A friend", "Computer (hard)". */
export function opponentName(opponent: Opponent): string {
  return opponent === "friend" ? "A friend" : `Computer (${opponent})`;
}

/** What kind of game this is, as a heading. */
export function gameName(view: View): string {
  if (view.daily) return `Daily board, ${dateInWords(view.daily)}`;
  const { name } = RULES[view.rules];
  if (!view.opponent) return `${name}, solo`;
  return view.opponent === "friend"
    ? `${name} vs a friend`
    : `${name} vs ${view.opponent} computer`;
}

/** A page's title with the site's name. */
export function fullTitle(title?: string): string {
  return title ? `${title} · Battleship` : "Battleship: hunt the hidden fleet";
}
