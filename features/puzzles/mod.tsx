import type { Panels } from "../../components/game/panels.ts";
import { DoorLink } from "../../components/ui/door.tsx";
import type { Feature } from "../../server/feature.ts";
import { ifReadable } from "../../server/store/format.ts";
import { today } from "../daily/board.ts";
import { DAILY } from "../daily/kind.ts";
import { puzzleData } from "./player_data.ts";
import { SetMarks } from "./set_marks.tsx";
import { nextInSet, progressIn } from "./sets.ts";
import { puzzleKeys, readPuzzleRecord } from "./storage.ts";

/**
 * Rated puzzles: a player's next, today's three, and the lessons' exercises.
 */
export const puzzles: Feature = {
  keys: Object.values(puzzleKeys),
  player: puzzleData,

  async gamePage({ state }, { view }): Promise<Panels | undefined> {
    if (view.kind !== DAILY || view.phase.is !== "over") return undefined;
    const record = await ifReadable(readPuzzleRecord(state));
    if (!record) return undefined;
    const progress = progressIn(record, today(state));
    const door = (
      <DoorLink
        href="/puzzles/today"
        picture={<SetMarks puzzles={progress.puzzles} />}
        title={state.t("puzzles.today")}
        about={state.t("puzzles.today.about")}
      />
    );
    return { nextStep: nextInSet(progress) && door };
  },
};
