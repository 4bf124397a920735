import type { JSX } from "preact";
import type { PageState } from "@/browser/update.ts";
import { ShipDrawings } from "@/components/board/ship_drawings.tsx";
import { Duel } from "@/components/game/duel.tsx";
import {
  gameUrl,
  type ScreenProps,
  secondsToReload,
} from "@/components/game/game_screen.ts";
import { Hunt } from "@/components/game/hunt.tsx";
import { panelValues } from "@/components/game/panels.ts";
import { Placing } from "@/components/game/placing.tsx";
import { LivePage } from "@/components/live_page.tsx";
import { gameName } from "@/components/names.ts";
import { useTranslator } from "@/components/ui/mod.ts";
import { isHunt } from "@/engine/match/turns.ts";
import FleetPlacer from "@/islands/fleet_placer.tsx";
import ShareButtons from "@/islands/share_buttons.tsx";

/** The page of any game. Each island loads only where it has work to do. */
export function GamePage(
  { screen, pageState }: ScreenProps & { pageState: PageState },
): JSX.Element {
  const { view, view: { terms, phase } } = screen;
  const seconds = secondsToReload(screen);
  return (
    <LivePage
      heading={gameName(useTranslator(), view)}
      pageState={pageState}
      reload={seconds === undefined
        ? undefined
        : { seconds, url: gameUrl(screen) }}
      isWide={!isHunt(terms)}
      mayGoLive={screen.isLinked}
      lead={panelValues(screen, "lead")}
    >
      <GameFragment screen={screen} />
      <ShipDrawings rules={[terms.rules]} />
      {panelValues(screen, "islands")}
      {phase.is === "placing" && <FleetPlacer />}
      <ShareButtons />
    </LivePage>
  );
}

/** The part of the page that is drawn again after each move. */
export function GameFragment({ screen }: ScreenProps): JSX.Element {
  const { phase, terms } = screen.view;
  const Body = phase.is === "placing" ? Placing : isHunt(terms) ? Hunt : Duel;
  const [body = <Body screen={screen} />] = panelValues(screen, "body");
  return (
    <div id="game" class={isHunt(terms) ? "relative" : "relative for-two"}>
      {body}
    </div>
  );
}
