import type { JSX } from "preact";
import type { View } from "../../engine/match/project.ts";
import { hasTurn } from "../../engine/match/standing.ts";
import type { Words } from "../../messages/words.ts";
import type { GamesPage, ListedGame } from "../../server/games/listing.ts";
import { endingOf } from "../game/ending_words.ts";
import { gameName } from "../names.ts";
import { DoorLink } from "../ui/door.tsx";
import { Link } from "../ui/link.tsx";
import { Note, Row, Section } from "../ui/text.tsx";
import { useWords } from "../ui/words.ts";

interface GameListProps {
  heading: string;
  page: GamesPage;
  /** The address of the page that holds the list. */
  url: URL;
}

/** One page of a player's games, each a link. */
export function GameList({ heading, page, url }: GameListProps): JSX.Element {
  const t = useWords();
  return (
    <Section id="games" heading={heading}>
      {page.games.length === 0
        ? <Note>{t("list.none")}</Note>
        : (
          <ul class="card list">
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
  const about = t.sentences(
    !!view && standing(t, view),
    t("list.started", { date: startedThere }),
  );
  return (
    <li>
      <DoorLink
        href={`/games/${id}`}
        title={view ? gameName(t, view) : t("list.unreadable")}
        about={about}
      />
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
