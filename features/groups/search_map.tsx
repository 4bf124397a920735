import type { JSX } from "preact";
import { Board } from "@/components/board/board.tsx";
import { ShipDrawings } from "@/components/board/ship_drawings.tsx";
import { fleetInView } from "@/components/board/squares.ts";
import { Note, useTranslator } from "@/components/ui/mod.ts";
import { formatCell } from "@/engine/cell.ts";
import type { Layout } from "@/engine/placement.ts";
import type { Rules } from "@/engine/rules.ts";
import { cellNumbered } from "@/engine/solver/knowledge.ts";
import { USUAL_PAR } from "@/engine/solver/strength.ts";

/**
 * A fleet that many have hunted, and how they searched for it. Show it only to
 * those who may see the fleet.
 */
export interface Search {
  rules: Rules;
  layout: Layout;
  /** For each cell, row by row, how many fired at it. */
  counts: number[];
  /** How many sank the fleet, and their shots added together. */
  wins?: { count: number; shots: number };
}

/** The fleet with a heat map of everybody's misses, and their mean score. */
export function SearchMap(
  { search: { rules, layout, counts, wins }, isFleetOnly }: {
    search: Search;
    isFleetOnly?: boolean;
  },
): JSX.Element {
  const t = useTranslator();
  const fleet = fleetInView(rules, layout);
  const ships = new Set(fleet.flatMap(({ cells }) => cells));
  const at = counts.map((count, cell) =>
    isFleetOnly || count === 0 ||
      ships.has(formatCell(cellNumbered(cell, rules.size)))
      ? undefined
      : count
  );
  const par = USUAL_PAR[rules.id];
  return (
    <div class="grid grid-cols-1 content-start gap-1">
      <Board
        caption={t(isFleetOnly ? "room.view.fleet" : "finale.map")}
        chart={{
          rules,
          shots: [],
          fleet,
          counts: {
            at,
            best: [],
            isShaded: true,
            label: (cell, count) => t("finale.cell", { cell, count }),
          },
        }}
      />
      <ShipDrawings rules={[rules]} />
      <Note>
        {t.sentences(
          !isFleetOnly && t("finale.mapNote"),
          !!wins?.count &&
            t("finale.mean", { count: Math.round(wins.shots / wins.count) }),
          !!par && t("verdict.par", { par }),
        )}
      </Note>
    </div>
  );
}
