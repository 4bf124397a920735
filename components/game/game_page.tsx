import type { JSX } from "preact";
import type { Shown } from "../../browser/update.ts";
import FleetPlacer from "../../islands/fleet_placer.tsx";
import GameStatus from "../../islands/game_status.tsx";
import LiveUpdates from "../../islands/live_updates.tsx";
import ShareButtons from "../../islands/share_buttons.tsx";
import { useWords } from "../ui/words.ts";
import { Battle } from "./battle.tsx";
import { Placing } from "./placing.tsx";
import type { ScreenProps } from "./screen.ts";

/** The page of any game. Each island loads only where it has work to do. */
export function GamePage(
  { screen, shown }: ScreenProps & { shown: Shown },
): JSX.Element {
  const t = useWords();
  const { invite, terms, phase } = screen.view;
  const words = { offline: t("outbox.offline"), retry: t("outbox.retry") };
  // Room for the longest usual message, so that the board never jumps.
  const room = terms.turns === "solo" ? "min-h-14" : "min-h-18 max-sm:text-sm";
  return (
    <>
      <div class={`grid items-center sm:text-lg ${room}`}>
        <GameStatus initial={shown} words={words} />
      </div>
      <GameFragment screen={screen} />
      {phase.is === "placing" && <FleetPlacer />}
      {shown.live && <LiveUpdates />}
      {(invite || terms.source.kind === "daily") && <ShareButtons />}
    </>
  );
}

/** The part of the page that is drawn again after each move. */
export function GameFragment({ screen }: ScreenProps): JSX.Element {
  const Body = screen.view.phase.is === "placing" ? Placing : Battle;
  return (
    <div id="game">
      <Body screen={screen} />
    </div>
  );
}
