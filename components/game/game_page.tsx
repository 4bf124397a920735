import type { JSX } from "preact";
import type { Shown } from "../../browser/update.ts";
import FleetPlacer from "../../islands/fleet_placer.tsx";
import GameStatus from "../../islands/game_status.tsx";
import LiveUpdates from "../../islands/live_updates.tsx";
import ShareButtons from "../../islands/share_buttons.tsx";
import { ShipDrawings } from "../board/ship_drawings.tsx";
import { gameName } from "../names.ts";
import { WaitingGames } from "../record/waiting_games.tsx";
import { useWords } from "../ui/words.ts";
import { Battle } from "./battle.tsx";
import { Placing } from "./placing.tsx";
import {
  gameUrl,
  isCovered,
  type Screen,
  type ScreenProps,
  secondsToReload,
} from "./screen.ts";
import { Cover, SharedBattle } from "./shared_screen.tsx";

/** The page of any game. Each island loads only where it has work to do. */
export function GamePage(
  { screen, shown }: ScreenProps & { shown: Shown },
): JSX.Element {
  const t = useWords();
  const { view, view: { invite, terms, phase }, waiting = [] } = screen;
  const reload = secondsToReload(screen);
  const words = { offline: t("outbox.offline"), retry: t("outbox.retry") };
  return (
    <div
      class={`stage mx-auto pb-2 ${
        terms.source.kind === "local" ? "" : "max-w-(--stage) wide:max-w-none"
      }`}
    >
      {reload !== undefined && (
        <noscript>
          <meta
            http-equiv="refresh"
            content={`${reload}; url=${gameUrl(screen)}`}
          />
        </noscript>
      )}
      <h1 class="sr-only">{gameName(t, view)}</h1>
      <WaitingGames games={waiting} />
      <div class="pointer-events-none sticky top-0 z-20 h-16">
        <GameStatus initial={shown} words={words} />
      </div>
      <GameFragment screen={screen} />
      <ShipDrawings rules={[terms.rules]} />
      {phase.is === "placing" && <FleetPlacer />}
      {shown.live && <LiveUpdates />}
      {(invite || terms.source.kind === "daily") && <ShareButtons />}
    </div>
  );
}

/** The part of the page that is drawn again after each move. */
export function GameFragment({ screen }: ScreenProps): JSX.Element {
  const Body = bodyFor(screen);
  return (
    <div id="game">
      <Body screen={screen} />
    </div>
  );
}

function bodyFor(screen: Screen): (props: ScreenProps) => JSX.Element {
  const { phase, terms } = screen.view;
  if (phase.is === "placing") return isCovered(screen) ? Cover : Placing;
  return terms.source.kind === "local" ? SharedBattle : Battle;
}
