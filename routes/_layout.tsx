import type { JSX } from "preact";
import { WordsContext } from "../components/ui/words.ts";
import { PlaceBar } from "../features/queue/place_bar.tsx";
import { WayBack } from "../features/rooms/way_back.tsx";
import type { PageProps } from "../server/http/context.ts";

/**
 * Gives every page the player's language. `_app` cannot, because Fresh renders
 * a page apart from it.
 */
export default function Layout({ Component, state }: PageProps): JSX.Element {
  return (
    <WordsContext.Provider value={state.t}>
      <PlaceBar state={state} /> <WayBack state={state} />
      <Component />
    </WordsContext.Provider>
  );
}
