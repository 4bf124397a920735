import type { JSX } from "preact";
import { isFinished, type View } from "../../server/games/view.ts";
import type { GamesPage, ListedGame } from "../../server/history/listing.ts";
import { endingOf } from "../game/narration.ts";
import { Link } from "../link.tsx";
import { dateInWords, gameName, guessCount } from "../words.ts";

interface GameListProps {
  heading: string;
  page: GamesPage;
  /** The address of the page that holds the list. */
  path: string;
}

/** One page of a visitor's games, with links to resume or review each. */
export function GameList({ heading, page, path }: GameListProps): JSX.Element {
  return (
    <section id="games" class="stack">
      <h2 class="heading">{heading}</h2>
      {page.games.length === 0
        ? <p class="note">None.</p>
        : <ul>{page.games.map((game) => <Entry game={game} />)}</ul>}
      {page.next && (
        <p>
          <Link href={`${path}?before=${page.next}#games`} class="button">
            Older games
          </Link>
        </p>
      )}
    </section>
  );
}

function Entry({ game }: { game: ListedGame }): JSX.Element {
  const { id, view, started } = game;
  const name = view ? gameName(view) : "A game that cannot be opened";
  const link = (path: string, text: string): JSX.Element => (
    <Link href={`/games/${id}${path}`} class="quiet">
      {text}
      <span class="sr-only">: {name}</span>
    </Link>
  );
  return (
    <li class="flex items-center gap-2 border-t border-line py-2">
      <span class="grow">
        <b class="block">{name}</b>
        <span class="note">
          {view && `${standing(view)}. `}Started {dateInWords(started)}.
        </span>
      </span>
      {link("", view && !isFinished(view) ? "Resume" : "Open")}
      {view && isFinished(view) && view.guesses > 0 &&
        link("/review", "Review")}
    </li>
  );
}

function standing(view: View): string {
  if (isFinished(view)) {
    return endingOf(view) + (view.assisted ? ", assisted" : "");
  }
  if (!view.opponent) {
    return `${guessCount(view)} so far`;
  }
  if (!view.ready) return "Your fleet is not ready";
  return view.yourTurn ? "Your turn" : "Waiting for your friend";
}
