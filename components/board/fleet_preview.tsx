import type { JSX } from "preact";
import { Board } from "@/components/board/board.tsx";
import { ShipDrawings } from "@/components/board/ship_drawings.tsx";
import { fleetInView } from "@/components/board/squares.ts";
import { useTranslator } from "@/components/ui/mod.ts";
import { randomLayout } from "@/engine/placement.ts";
import { seededRandom } from "@/engine/random.ts";
import type { Rules } from "@/engine/rules.ts";

/** A board with a sample fleet, to show what a rule set looks like. */
export function FleetPreview({ rules }: { rules: Rules }): JSX.Element {
  const fleet = fleetInView(
    rules,
    randomLayout(rules, seededRandom("preview")),
  );
  return (
    <div class="mx-auto w-full max-w-64">
      <Board
        caption={useTranslator()("custom.example")}
        chart={{ rules, shots: [], fleet }}
      />
      <ShipDrawings rules={[rules]} />
    </div>
  );
}
