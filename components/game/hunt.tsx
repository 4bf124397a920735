import type { JSX } from "preact";
import { FleetList } from "../board/fleet_list.tsx";
import { useWords } from "../ui/words.ts";
import { Clock } from "./clock.tsx";
import { Ending } from "./ending.tsx";
import { TypingBar } from "./firing.tsx";
import { isUntouched, type ScreenProps } from "./game_screen.ts";
import { HintButton, More } from "./more_menu.tsx";
import { given } from "./panels.ts";
import { Stage } from "./stage.tsx";
import { TargetWaters } from "./target_waters.tsx";

/**
 * A solo game: the sea, the fleet, and at the foot of the screen what can be
 * done.
 */
export function Hunt({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view, view: { terms: { rules }, phase, them } } = screen;
  const corner = given(screen, "corner");
  const sea = <TargetWaters screen={screen} />;
  if (phase.is === "over") {
    return (
      <Stage id="battle" sea={sea}>
        <Ending
          screen={screen}
          more={<More screen={screen} look="button quiet w-11" />}
        />
      </Stage>
    );
  }
  return (
    <Stage id="battle" sea={sea}>
      {corner.length > 0 && <div class="corner">{corner}</div>}
      <div id="fleet" class="grow wide:pt-[18px]">
        <FleetList
          heading={t("fleet.hidden")}
          rules={rules}
          fleet={them.fleet}
          isBeside
        />
      </div>
      <TypingBar screen={screen} />
      {/* A new id replaces this part, so that nothing in it is pushed aside. */}
      <div
        id={isUntouched(view) ? "before" : "during"}
        class={`grid grid-cols-1 gap-2${isUntouched(view) ? " guarded" : ""}`}
      >
        <div class="relative flex items-center justify-end gap-2">
          {given(screen, "tools")}
          <Clock screen={screen} />
          {!isUntouched(view) && (
            <HintButton screen={screen} look="button w-full" />
          )}
          <More screen={screen} />
        </div>
        {given(screen, "offers")}
      </div>
    </Stage>
  );
}
