import type { JSX } from "preact";
import type { PageState } from "../../browser/update.ts";
import FleetPlacer from "../../islands/fleet_placer.tsx";
import ShareButtons from "../../islands/share_buttons.tsx";
import { ShipDrawings } from "../board/ship_drawings.tsx";
import { LivePage } from "../live_page.tsx";
import { gameName } from "../names.ts";
import { useWords } from "../ui/words.ts";
import { Duel } from "./duel.tsx";
import { gameUrl, type ScreenProps, secondsToReload } from "./game_screen.ts";
import { Hunt } from "./hunt.tsx";
import { given } from "./panels.ts";
import { Placing } from "./placing.tsx";

/** The page of any game. Each island loads only where it has work to do. */
export function GamePage(
  { screen, pageState }: ScreenProps & { pageState: PageState },
): JSX.Element {
  const { view, view: { terms, phase } } = screen;
  const seconds = secondsToReload(screen);
  return (
    <LivePage
      heading={gameName(useWords(), view)}
      pageState={pageState}
      reload={seconds === undefined
        ? undefined
        : { seconds, url: gameUrl(screen) }}
      isWide={terms.turns !== "solo"}
      mayGoLive={screen.isLinked}
      lead={given(screen, "lead")}
    >
      <GameFragment screen={screen} />
      <ShipDrawings rules={[terms.rules]} />
      {given(screen, "islands")}
      {phase.is === "placing" && <FleetPlacer />}
      <ShareButtons />
    </LivePage>
  );
}

/** The part of the page that is drawn again after each move. */
export function GameFragment({ screen }: ScreenProps): JSX.Element {
  const { phase, terms } = screen.view;
  const Body = phase.is === "placing"
    ? Placing
    : terms.turns === "solo"
    ? Hunt
    : Duel;
  const [body = <Body screen={screen} />] = given(screen, "body");
  return <div id="game" class="relative">{body}</div>;
}
