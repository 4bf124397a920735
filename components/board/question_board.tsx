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
  /** What shows why the right cells are right, once that may be shown. */
  why: Pick<BoardData, "odds" | "isWordless" | "counts" | "phantoms"> | false;
  closed?: boolean;
  autofocus?: string;
}

/** A position that asks for the right shot: a puzzle, or a review's retry. */
export function QuestionBoard(
  { rules, shots, tried, why, ...board }: QuestionProps,
): JSX.Element {
  // Such a position has no latest shot, so nothing is ringed until one is
  // tried.
  return (
    <Board {...board} chart={{ rules, shots, ringed: tried ?? "", ...why }} />
  );
}
