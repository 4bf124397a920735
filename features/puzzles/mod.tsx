import type { Panels } from "../../components/game/panels.ts";
import type { Feature } from "../../server/feature.ts";
import { ifReadable } from "../../server/store/format.ts";
import { DAILY } from "../daily/kind.ts";
import { puzzleData } from "./player_data.ts";
import { nextInSet, progressIn } from "./sets.ts";
import { puzzleKeys, readSolver } from "./storage.ts";
import { TodayDoor } from "./today_door.tsx";

/**
 * Rated puzzles: a player's next, today's three, and the lessons' exercises.
 */
export const puzzles: Feature = {
  keys: Object.values(puzzleKeys),
  player: puzzleData,

  async gamePage({ state }, { view }): Promise<Panels | undefined> {
    if (view.kind !== DAILY || view.phase.is !== "over") return undefined;
    const solver = await ifReadable(readSolver(state));
    if (!solver) return undefined;
    const progress = progressIn(state, solver, "today");
    return {
      nextStep: nextInSet(progress) && <TodayDoor progress={progress} />,
    };
  },
};
