import type { Screen } from "../../components/game/game_screen.ts";
import { EndingLinks } from "../../components/game/ending.tsx";
import { isUntouched } from "../../components/game/game_screen.ts";
import { More } from "../../components/game/more_menu.tsx";
import type { Panels } from "../../components/game/panels.ts";
import { Stage } from "../../components/game/stage.tsx";
import { TargetWaters } from "../../components/game/target_waters.tsx";
import { Link } from "../../components/ui/link.tsx";
import type { Persona } from "../../engine/match/project.ts";
import { personaName } from "../../messages/aliases.ts";
import type { Words } from "../../messages/words.ts";
import { liveRoom, roomPath } from "./finding.ts";
import { huntOf } from "./hunts.ts";
import type { Room } from "./storage.ts";

interface Situation {
  room: Room;
  /** Whether the hunt's round goes on, with this player in it. */
  isRacing: boolean;
  isHost: boolean;
  /** The player as the room knows them, while they are in it. */
  persona?: Persona;
}

/** A hunt's page follows its room, and goes there when the race is over for its player. */
export function huntPanels(
  t: Words,
  screen: Screen,
  { room, isRacing, isHost, persona }: Situation,
): Panels {
  const { view } = screen;
  const path = roomPath(room);
  const isOver = view.phase.is === "over";
  return {
    status: isRacing && persona && isUntouched(view)
      ? {
        headline: t("room.go", room),
        detail: t("room.go.as", { name: personaName(t, persona) }),
      }
      : undefined,
    tools: (isHost || !isRacing) && (
      <Link href={path} class="button grow">
        {t(isRacing ? "room.race" : "room.back")}
      </Link>
    ),
    // "Play again?" would lead out of the room.
    body: isOver && (
      <Stage id="battle" sea={<TargetWaters screen={screen} />}>
        <section
          id="ending"
          class="guarded mt-auto grid grid-cols-1 gap-1 wide:my-auto"
        >
          <Link href={path} class="button primary">
            {t(isRacing ? "room.race" : "room.back")}
          </Link>
          <EndingLinks
            screen={screen}
            more={<More screen={screen} look="button quiet w-11" />}
          />
        </section>
      </Stage>
    ),
    // Whoever looks back at the latest round's hunt must not miss the next.
    pageState: {
      live: persona && huntOf(view.terms)!.round === room.round
        ? liveRoom(room)
        : undefined,
      next: isRacing ? undefined : path,
    },
  };
}
