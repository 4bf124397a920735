import type { JSX } from "preact";
import { randomLayout } from "../../engine/placement.ts";
import { seededRandom } from "../../engine/random.ts";
import type { Rules } from "../../engine/rules.ts";
import { useWords } from "../ui/words.ts";
import { Board } from "./board.tsx";
import { ShipDrawings } from "./ship_drawings.tsx";
import { fleetInView } from "./squares.ts";

/** A rule set's board with its ships on it. The layout is no game's. */
export function FleetPreview({ rules }: { rules: Rules }): JSX.Element {
  const fleet = fleetInView(
    rules,
    randomLayout(rules, seededRandom("preview")),
  );
  return (
    <div class="mx-auto w-full max-w-64">
      <Board
        caption={useWords()("custom.example")}
        chart={{ rules, shots: [], fleet }}
      />
      <ShipDrawings rules={[rules]} />
    </div>
  );
}
