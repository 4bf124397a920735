import type { JSX } from "preact";
import type { PageState } from "../../browser/update.ts";
import { Handover, SharedBattle } from "../../features/one_device/screens.tsx";
import FleetPlacer from "../../islands/fleet_placer.tsx";
import ProofCheck from "../../islands/proof_check.tsx";
import ShareButtons from "../../islands/share_buttons.tsx";
import { ShipDrawings } from "../board/ship_drawings.tsx";
import { LivePage } from "../live_page.tsx";
import { gameName } from "../names.ts";
import { useWords } from "../ui/words.ts";
import { Battle } from "./battle.tsx";
import {
  gameUrl,
  isCovered,
  type Screen,
  type ScreenProps,
  secondsToReload,
} from "./game_screen.ts";
import { Placing } from "./placing.tsx";
import { WaitingGames } from "./waiting_games.tsx";

/** The page of any game. Each island loads only where it has work to do. */
export function GamePage(
  { screen, pageState }: ScreenProps & { pageState: PageState },
): JSX.Element {
  const { view, view: { invite, terms, phase }, waiting = [] } = screen;
  const seconds = secondsToReload(screen);
  return (
    <LivePage
      heading={gameName(useWords(), view)}
      pageState={pageState}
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
  if (phase.is === "placing") return isCovered(screen) ? Handover : Placing;
  return terms.source.kind === "local" ? SharedBattle : Battle;
}
