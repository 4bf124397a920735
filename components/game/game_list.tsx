import type { JSX } from "preact";
import { endingOf } from "@/components/game/ending_text.ts";
import { gameName } from "@/components/names.ts";
import {
  Link,
  MenuLink,
  Note,
  Row,
  Section,
  useTranslator,
} from "@/components/ui/mod.ts";
import type { View } from "@/engine/match/project.ts";
import { hasTurn } from "@/engine/match/standing.ts";
import { isHunt } from "@/engine/match/turns.ts";
import type { Translator } from "@/messages/translator.ts";
import { wallClock } from "@/server/days.ts";
import type { GamesPage, ListedGame } from "@/server/games/listing.ts";

interface GameListProps {
  heading: string;
  page: GamesPage;
  /** The address of the page that holds the list. */
  url: URL;
  /** By game id, a further sentence. */
  notes?: Record<string, string>;
}

/** One page of a player's games, each a link. */
export function GameList(
  { heading, page, url, notes }: GameListProps,
): JSX.Element {
  const t = useTranslator();
  return (
    <Section id="games" heading={heading}>
      {page.games.length === 0
        ? <Note>{t("list.none")}</Note>
        : (
          <ul class="card list">
            {page.games.map((game) => (
              <Entry
                {...game}
                note={notes?.[game.id]}
                started={wallClock(game.started, page.timeZone)}
              />
            ))}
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
  { id, view, started, note }: ListedGame & { note?: string },
): JSX.Element {
  const t = useTranslator();
  const about = t.sentences(
    !!view && stateText(t, view),
    note,
    t("list.started", { date: started }),
  );
  return (
    <li>
      <MenuLink
        href={`/games/${id}`}
        title={view ? gameName(t, view) : t("list.unreadable")}
        about={about}
      />
    </li>
  );
}

function stateText(t: Translator, view: View): string {
  const { phase, terms, you } = view;
  if (phase.is === "over") {
    return t.sentences(
      endingOf(t, view),
      you.hintedAt !== undefined && t("list.assisted"),
    );
  }
  if (isHunt(terms)) {
    return t("list.soFar", { count: you.shots.length });
  }
  if (!you.ready) return t("list.notReady");
  return t(hasTurn(view) ? "list.yourTurn" : "list.theirTurn");
}
