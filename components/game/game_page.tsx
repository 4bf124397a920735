import type { JSX } from "preact";
import type { Shown } from "../../browser/update.ts";
import FleetPlacer from "../../islands/fleet_placer.tsx";
import ProofCheck from "../../islands/proof_check.tsx";
import ShareButtons from "../../islands/share_buttons.tsx";
import { ShipDrawings } from "../board/ship_drawings.tsx";
import { LivePage } from "../live_page.tsx";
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
  const { view, view: { invite, terms, phase }, waiting = [] } = screen;
  const seconds = secondsToReload(screen);
  return (
    <LivePage
      heading={gameName(useWords(), view)}
      shown={shown}
      reload={seconds === undefined
        ? undefined
        : { seconds, url: gameUrl(screen) }}
      isWide={terms.source.kind === "local"}
      lead={<WaitingGames games={waiting} />}
    >
      <GameFragment screen={screen} />
      <ShipDrawings rules={[terms.rules]} />
      <ProofCheck />
      {phase.is === "placing" && <FleetPlacer />}
      {(invite || terms.source.kind === "daily") && <ShareButtons />}
    </LivePage>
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
