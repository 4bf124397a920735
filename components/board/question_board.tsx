import type { JSX } from "preact";
import { Board } from "@/components/board/board.tsx";
import type { BoardData } from "@/components/board/squares.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";

interface QuestionProps {
  caption: string;
  /** The form field that pressing a cell sends. */
  field: string;
  rules: Rules;
  shots: readonly Shot[];
  /** The player's choice. */
  tried?: string;
  /** The data that explains the answer; false until the answer may be shown. */
  why: Pick<BoardData, "odds" | "isWordless" | "counts" | "phantoms"> | false;
  closed?: boolean;
  autofocus?: string;
}

/** A board on which the player picks the best shot: a puzzle, or a retry. */
export function QuestionBoard(
  { rules, shots, tried, why, ...board }: QuestionProps,
): JSX.Element {
  // The order of these shots means nothing, so ring only the player's choice.
  return (
    <Board {...board} chart={{ rules, shots, ringed: tried ?? "", ...why }} />
  );
}
