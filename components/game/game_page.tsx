import type { JSX } from "preact";
import Helm from "../../islands/helm.tsx";
import Live from "../../islands/live.tsx";
import Placer from "../../islands/placer.tsx";
import Share from "../../islands/share.tsx";
import { isFinished, opponentStamp } from "../../server/games/view.ts";
import { Battle } from "./battle.tsx";
import { statusOf } from "./narration.ts";
import { Placing } from "./placing.tsx";
import { canFriendAct, drawnMark, gameUrl, type Screen } from "./screen.ts";

/** The page of any game. Each island loads only where it has work to do. */
export function GamePage({ screen }: { screen: Screen }): JSX.Element {
  const { view } = screen;
  const invites = view.opponent && view.invite;
  return (
    <div class={view.opponent ? "duel" : undefined}>
      <Helm message={statusOf(screen)} refused={!!screen.problem} />
      <GameRegion screen={screen} />
      {view.opponent && !view.ready && !isFinished(view) && <Placer />}
      {canFriendAct(view) && <Live url={`/games/${view.id}/events`} />}
      {(invites || view.daily) && <Share />}
    </div>
  );
}

/** The part of the page that is drawn again after each move. */
export function GameRegion({ screen }: { screen: Screen }): JSX.Element {
  const { view } = screen;
  return (
    <div
      id="game"
      data-url={view.id ? gameUrl(screen) : undefined}
      data-drawn={drawnMark(view)}
      data-stamp={view.opponent === "friend" ? opponentStamp(view) : undefined}
    >
      {view.opponent && view.status === "placing"
        ? <Placing screen={screen} view={view} />
        : <Battle screen={screen} />}
    </div>
  );
}
