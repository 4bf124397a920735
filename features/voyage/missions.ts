import { CUSTOM, customRules } from "@/engine/custom_rules.ts";
import type { Terms } from "@/engine/match/terms.ts";
import { RULES, type Rules } from "@/engine/rules.ts";
import type { Weapon } from "@/engine/shot.ts";
import { type Level, LEVELS } from "@/engine/solver/choose_shot.ts";
import { aimScore } from "@/features/coach/mod.ts";
import type { MessageKey } from "@/messages/types.ts";

/** One mission. Its name and its one sentence are the messages `mission.ID` and `mission.ID.about`. */
export interface Mission {
  id: MissionId;
  rules: Rules;
  /** In a duel, the opponent. In a hunt, who hides the fleet, if it is not hidden at random. */
  against?: Level | "ghost";
  turns: Terms["turns"];
  /** The weapons that there are, if not all of them. */
  weapons?: Weapon[];
  /** A weapon to announce, because no earlier mission has it. */
  newWeapon?: Weapon;
  /** The aim for the second star and for the third, from `deno task bench voyage`. */
  aims: [number, number];
}

type IdIn<Key> = Key extends `mission.${infer Id}.about` ? Id : never;
type MissionId = IdIn<MessageKey>;

/** How many missions lie in each character's waters. */
export const MISSIONS_PER_CHARACTER = 3;

function sea(size: number, ships: number[], rocks?: string): Rules {
  return {
    ...customRules(size, ships, true),
    ...rocks && { rocks: rocks.split(" ") },
  };
}

/** The voyage, in order. Stars and games are stored by a mission's number, so add new ones at the end. */
export const MISSIONS: readonly Mission[] = [
  { id: "harbour", rules: sea(6, [4, 3, 3]), turns: "solo", aims: [0.68, 0.9] },
  {
    id: "reef",
    rules: sea(6, [4, 3, 3], "B2 B5 D4 E2 F6"),
    turns: "solo",
    aims: [0.67, 0.9],
  },
  {
    id: "cadet",
    rules: sea(6, [4, 3, 3]),
    against: "easy",
    turns: "alternate",
    aims: [0.68, 0.9],
  },
  {
    id: "apart",
    rules: customRules(7, [4, 3, 3, 2], false),
    turns: "solo",
    aims: [0.7, 0.86],
  },
  {
    id: "airstrike",
    rules: sea(8, [4, 3, 3]),
    against: "easy",
    turns: "weapons",
    weapons: ["airstrike"],
    newWeapon: "airstrike",
    aims: [0.65, 0.9],
  },
  {
    id: "bosun",
    rules: sea(7, [4, 3, 3]),
    against: "medium",
    turns: "streak",
    aims: [0.67, 0.9],
  },
  {
    id: "narrows",
    rules: sea(8, [5, 4, 4], "B3 C3 C4 C7 E6 F2 F6 G6"),
    turns: "solo",
    aims: [0.6, 0.88],
  },
  {
    id: "salvo",
    rules: sea(8, [4, 3, 3, 2]),
    against: "medium",
    turns: "salvo",
    aims: [0.66, 0.87],
  },
  {
    id: "lieutenant",
    rules: sea(7, [4, 3, 3]),
    against: "hard",
    turns: "weapons",
    newWeapon: "torpedo",
    aims: [0.7, 0.92],
  },
  {
    id: "colours",
    rules: { ...RULES.skirmish, id: CUSTOM, size: 7 },
    turns: "solo",
    aims: [0.67, 0.9],
  },
  {
    id: "ghost",
    rules: sea(6, [4, 3, 3]),
    against: "ghost",
    turns: "solo",
    aims: [0.74, 0.92],
  },
  {
    id: "commodore",
    rules: sea(8, [4, 3, 3, 2], "B6 D3 E7 G5"),
    against: "expert",
    turns: "weapons",
    aims: [0.68, 0.9],
  },
  {
    id: "edges",
    rules: sea(8, [5, 4, 3]),
    against: "admiral",
    turns: "solo",
    aims: [0.64, 0.9],
  },
  {
    id: "ocean",
    rules: RULES.classic,
    against: "medium",
    turns: "weapons",
    aims: [0.69, 0.9],
  },
  {
    id: "admiral",
    rules: sea(9, [5, 4, 3, 3, 2]),
    against: "admiral",
    turns: "weapons",
    aims: [0.72, 0.92],
  },
];

/** The character in whose waters the mission with this number lies. The first is number 1. */
export function characterOf(number: number): Level {
  return LEVELS[Math.ceil(number / MISSIONS_PER_CHARACTER) - 1] ?? "admiral";
}

/** The stars for finishing a mission with this aim, as it is shown: in whole percent. */
export function starsFor({ aims }: Mission, aim: number): number {
  return 1 +
    aims.filter((it) => aimScore(aim) >= Math.round(100 * it)).length;
}
