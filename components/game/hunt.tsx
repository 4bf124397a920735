import type { JSX } from "preact";
import { FleetList } from "@/components/board/fleet_list.tsx";
import { Clock } from "@/components/game/clock.tsx";
import { Ending } from "@/components/game/ending.tsx";
import { TypingBar } from "@/components/game/firing.tsx";
import {
  isUntouched,
  type ScreenProps,
} from "@/components/game/game_screen.ts";
import { Corner, HintButton, More } from "@/components/game/more_menu.tsx";
import { panelValues } from "@/components/game/panels.ts";
import { Stage } from "@/components/game/stage.tsx";
import { TargetWaters } from "@/components/game/target_waters.tsx";
import { useTranslator } from "@/components/ui/mod.ts";

/** A solo game: the board, the fleet, and the controls below them. */
export function Hunt({ screen }: ScreenProps): JSX.Element {
  const t = useTranslator();
  const { view, view: { terms: { rules }, phase, them } } = screen;
  const sea = <TargetWaters screen={screen} />;
  if (phase.is === "over") {
    return (
      <Stage id="battle" sea={sea}>
        <Corner screen={screen} />
        <Ending screen={screen} />
      </Stage>
    );
  }
  return (
    <Stage id="battle" sea={sea}>
      {/* A phone's keyboard covers the foot of the screen, so a pair is typed just under the sea. */}
      {view.terms.labels && <TypingBar screen={screen} />}
      <div id="fleet" class="grow wide:pt-[18px]">
        <FleetList
          heading={t("fleet.hidden")}
          rules={rules}
          fleet={them.fleet}
          isBeside
        />
      </div>
      {!view.terms.labels && <TypingBar screen={screen} />}
      {/* A new id makes a shot that changes the buttons replace this element, which avoids a layout shift. */}
      <div
        id={isUntouched(view)
          ? "before"
          : `during${panelValues(screen, "tools").length}`}
        class={`grid grid-cols-1 gap-2${isUntouched(view) ? " guarded" : ""}`}
      >
        <div class="relative flex items-center justify-end gap-1.5">
          {panelValues(screen, "tools")}
          {panelValues(screen, "rulesMenu")}
          <Clock screen={screen} />
          {!isUntouched(view) && (
            <HintButton screen={screen} classes="button w-full" />
          )}
          <More screen={screen} />
        </div>
        {panelValues(screen, "offers")}
      </div>
    </Stage>
  );
}
