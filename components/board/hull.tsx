import type { JSX } from "preact";
import { drawingId } from "@/components/board/ship_drawings.tsx";
import type { Rules } from "@/engine/rules.ts";

interface HullProps {
  rules: Rules;
  /** The ship's index in the fleet. */
  index: number;
  classes?: string;
  /** Whether it is drawn on a board, and so scaled to the board's cells. */
  isOnBoard?: boolean;
}

/** One ship. The page must have its `ShipDrawings`. */
export function Hull(
  { rules, index, classes = "", isOnBoard }: HullProps,
): JSX.Element {
  const kind = rules.fleet[index];
  return (
    <i
      class={`hull ${classes}${rules.hitsNameShip ? ` ${kind.name}` : ""}`}
      data-ship={isOnBoard ? index : undefined}
      aria-hidden="true"
    >
      <svg
        viewBox={`0 0 ${kind.length * 100} 100`}
        width={isOnBoard ? `${kind.length * 100}%` : `${kind.length}em`}
        height={isOnBoard ? "100%" : "1em"}
      >
        <use href={`#${drawingId(kind)}`} />
      </svg>
    </i>
  );
}
