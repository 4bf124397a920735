import type { JSX } from "preact";
import { Link } from "../link.tsx";
import { endingOf } from "./narration.ts";
import { gameUrl, type Screen } from "./screen.ts";

/** The result, the question "Play again?", and the way to the review. */
export function Ending({ screen }: { screen: Screen }): JSX.Element {
  const { view } = screen;
  return (
    <section id="ending" class="card">
      <h2 class="title">{endingOf(view)}{view.assisted && ", assisted"}</h2>
      <NextGame screen={screen} />
      {view.guesses > 0 && (
        <p>
          <Link href={`/games/${view.id}/review`}>Review your shots</Link>
        </p>
      )}
    </section>
  );
}

function NextGame({ screen }: { screen: Screen }): JSX.Element {
  const { view } = screen;
  const rematch = view.opponent && view.rematch;
  if (view.opponent && view.rematchId) {
    const next = { ...screen, view: { ...view, id: view.rematchId } };
    return (
      <p>
        <Link href={gameUrl(next)} class="button solid">Go to the rematch</Link>
      </p>
    );
  }
  if (rematch === "left" || rematch === "unjoined") {
    return (
      <p>
        <Link href="/games" class="button solid">Start a new game</Link>
      </p>
    );
  }
  const isOffered = rematch === "offered";
  return (
    <form
      method="post"
      action={view.opponent ? gameUrl(screen, "/rematch") : "/games"}
      class="row"
      aria-labelledby="again"
    >
      <p id="again" class="font-semibold max-sm:w-full">
        {isOffered ? "Rematch offered." : "Play again?"}
      </p>
      <input type="hidden" name="rules" value={view.rules} />
      {!isOffered && (
        <button type="submit" class="button solid">
          {view.opponent ? "Yes, rematch" : "Yes, new fleet"}
        </button>
      )}
      <button
        type="submit"
        class="button"
        formaction={gameUrl(screen, "/leave")}
      >
        {isOffered ? "No, withdraw it" : "No, thanks"}
      </button>
    </form>
  );
}
