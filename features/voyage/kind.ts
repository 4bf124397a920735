import { GHOST } from "@/features/ghost/mod.ts";
import { MISSIONS } from "@/features/voyage/missions.ts";
import {
  giveStars,
  missionOf,
  MissionSource,
} from "@/features/voyage/store.ts";
import type { Translator } from "@/messages/translator.ts";
import { type GameKind, STRICT } from "@/server/games/kinds.ts";

/** A mission of the voyage. */
export const MISSION: GameKind = {
  id: "mission",
  source: MissionSource,
  policy: STRICT,
  // Its board may be a usual one, but its score is not to be compared with a usual hunt's.
  setsNoRecord: true,
  // A quick win with a weapon earns its stars like any other.
  fewestJudgedShots: 1,
  onJudged: giveStars,
  title: (t, { terms }) => missionTitle(t, missionOf(terms)!),
  par: () => Promise.resolve(undefined),
};

/** A mission whose fleet moves. */
export const GHOST_MISSION: GameKind = {
  ...MISSION,
  id: "ghost-mission",
  dodge: GHOST.dodge,
};

/** A mission's number and name. */
export function missionTitle(t: Translator, number: number): string {
  return `${number} · ${t(`mission.${MISSIONS[number - 1].id}`)}`;
}
