import type { JSX } from "preact";
import type { View } from "../../engine/match/project.ts";
import { hasTurn } from "../../engine/match/standing.ts";
import type { Words } from "../../messages/words.ts";
import type { GamesPage, ListedGame } from "../../server/games/listing.ts";
import { endingOf } from "../game/ending_words.ts";
import { gameName } from "../names.ts";
import { Link, QuietLink } from "../ui/link.tsx";
import { Note, Row, Section } from "../ui/text.tsx";
import { useWords } from "../ui/words.ts";

interface GameListProps {
  heading: string;
  page: GamesPage;
  /** The address of the page that holds the list. */
  url: URL;
}

/** One page of a player's games, with links to resume or review each. */
export function GameList({ heading, page, url }: GameListProps): JSX.Element {
  const t = useWords();
  return (
    <Section id="games" heading={heading}>
      {page.games.length === 0
        ? <Note>{t("list.none")}</Note>
        : (
          <ul class="grid grid-cols-1 gap-1.5">
            {page.games.map((game) => <Entry game={game} />)}
          </ul>
        )}
      <Row>
        {url.searchParams.has("before") && (
          <Link href={`${url.pathname}#games`} class="button">
            {t("list.newest")}
          </Link>
        )}
        {page.next && (
          <Link
            href={`${url.pathname}?before=${page.next}#games`}
            class="button"
          >
            {t("list.older")}
          </Link>
        )}
      </Row>
    </Section>
  );
}

function Entry(
  { game: { id, view, startedThere } }: { game: ListedGame },
): JSX.Element {
  const t = useWords();
  const name = view ? gameName(t, view) : t("list.unreadable");
  const isOver = view?.phase.is === "over";
  const link = (path: string, text: string): JSX.Element => (
    <QuietLink href={`/games/${id}${path}`}>
      {text} <span class="sr-only">{name}</span>
    </QuietLink>
  );
  return (
    <li class="flex flex-wrap items-center gap-x-2 rounded-2xl border border-line bg-card px-3 py-2">
      <div class="min-w-0 grow basis-32">
        <b>{name}</b>
        <Note>
          {t.sentences(
            !!view && standing(t, view),
            t("list.started", { date: startedThere }),
          )}
        </Note>
      </div>
      {link("", t(view && !isOver ? "list.resume" : "list.open"))}
      {isOver && view.you.shots.length > 0 &&
        link("/review", t("review.title"))}
    </li>
  );
}

function standing(t: Words, view: View): string {
  const { phase, terms, you } = view;
  if (phase.is === "over") {
    return t.sentences(
      endingOf(t, view),
      you.hintedAt !== undefined && t("list.assisted"),
    );
  }
  if (terms.turns === "solo") {
    return t("list.soFar", { count: you.shots.length });
  }
  if (!you.ready) return t("list.notReady");
  return t(hasTurn(view) ? "list.yourTurn" : "list.theirTurn");
}
