import type { JSX } from "preact";
import { Hull } from "@/components/board/hull.tsx";
import { ShipDrawings } from "@/components/board/ship_drawings.tsx";
import { RULES } from "@/engine/rules.ts";

/** A strip of sea with one ship, for a page that has no board. */
export function Seascape({ isWreck }: { isWreck?: boolean }): JSX.Element {
  const rules = { ...RULES.classic, fleet: [RULES.classic.fleet[1]] };
  return (
    <div class="sea own grid h-[120px] place-items-center text-[56px] [--labels:0px]">
      <ShipDrawings rules={[rules]} />
      <div class={isWreck ? "[transform:rotate(8deg)]" : undefined}>
        <Hull rules={rules} index={0} classes={isWreck ? "wreck" : ""} />
      </div>
    </div>
  );
}
