import type { JSX } from "preact";
import { Link } from "../link.tsx";
import { canFriendAct, gameUrl, type Screen } from "./screen.ts";

/**
 * How to see a friend's move by hand. Live updates hide it, unless automatic
 * refresh is on, which must stay possible to turn off.
 */
export function Waiting({ screen }: { screen: Screen }): JSX.Element | null {
  const { view, refresh } = screen;
  if (view.opponent !== "friend") return null;
  return (
    <p class={refresh ? "row" : "row manual"} hidden={!canFriendAct(view)}>
      {!view.yourTurn && (
        <Link href={gameUrl(screen)} class="button">Check for their move</Link>
      )}
      <Link href={gameUrl({ view, refresh: !refresh })} class="quiet">
        Turn automatic refresh {refresh ? "off" : "on"}
      </Link>
    </p>
  );
}
