import type { JSX } from "preact";
import { Link } from "../../components/link.tsx";
import { RecordFigures } from "../../components/record/figures.tsx";
import { GameList } from "../../components/record/game_list.tsx";
import { Sheet } from "../../components/sheet.tsx";
import { GAME_DAYS, VISITOR_DAYS } from "../../server/days.ts";
import { type GamesPage, listGames } from "../../server/history/listing.ts";
import {
  type Figures,
  readFigures,
} from "../../server/history/personal_record.ts";
import { methods, type PageProps } from "../../server/http/context.ts";
import { pageOrJson } from "../(_shared)/page.ts";

interface Data extends GamesPage {
  totals: Figures | null;
}

/** The visitor's totals and one page of their games. */
export const handler = methods<Data>({
  async GET(ctx) {
    const [totals, games] = await Promise.all([
      readFigures(ctx.state),
      listGames(ctx.state, "games", ctx.url.searchParams.get("before")),
    ]);
    return pageOrJson(ctx, "Your record", { totals, ...games });
  },
});

/** The record, and what is stored to make it. */
export default function Record({ data, url }: PageProps<Data>): JSX.Element {
  const isErased = url.searchParams.has("erased") && data.games.length === 0;
  return (
    <Sheet heading="Your record">
      {isErased && <p role="status" class="card">Your data has been erased.</p>}
      {data.totals
        ? <RecordFigures figures={data.totals} />
        : <p>Your totals cannot be opened. They have been left as they are.</p>}
      <GameList heading="Recent games" page={data} path="/record" />
      <section class="stack">
        <h2 class="heading">What is stored</h2>
        <p>
          One cookie holds a random number, which ties this browser to its
          games. A game is kept for {GAME_DAYS}{" "}
          days after its last move, and your totals for {VISITOR_DAYS}{" "}
          days after your last finished game. No name or address is stored. A
          daily score also adds one to a count that is not linked to you.
        </p>
        <p class="row">
          <Link href="/record/download" class="button">Download as JSON</Link>
          <Link href="/record/erase" class="button">Erase my data</Link>
        </p>
      </section>
    </Sheet>
  );
}
