import type { JSX } from "preact";
import { CodeForm } from "../../components/challenge/code_form.tsx";
import { NewGame } from "../../components/new_game_form.tsx";
import { GameList } from "../../components/record/game_list.tsx";
import { Link } from "../../components/ui/link.tsx";
import { Sheet } from "../../components/ui/sheet.tsx";
import { Row, Section } from "../../components/ui/text.tsx";
import { stopWaiting } from "../../server/games/queue.ts";
import { startGame, viewOfStart } from "../../server/games/start.ts";
import {
  type GamesPage,
  listGames,
  pageJson,
} from "../../server/history/listing.ts";
import { methods, type PageProps } from "../../server/http/context.ts";
import { readFields } from "../../server/http/fields.ts";
import {
  lastChoices,
  rememberChoices,
} from "../../server/identity/last_choices.ts";
import { FirstMovesForm, NewGameForm } from "../(_shared)/forms.ts";
import { page } from "../(_shared)/page.ts";
import { play } from "../(_shared)/play.ts";

/** The "New game" form with the unfinished games; and starting a game. */
export const handler = methods<GamesPage>({
  async GET(ctx) {
    const games = await listGames(
      ctx.state,
      "open",
      ctx.url.searchParams.get("before"),
    );
    return page(ctx, ctx.state.t("nav.newGame"), games, pageJson(games));
  },
  POST(ctx) {
    const { state } = ctx;
    const request = readFields(NewGameForm, state.form);
    const commands = readFields(FirstMovesForm, state.form);
    rememberChoices(state);
    return play(ctx, async () => {
      const paired = request.instead &&
        await stopWaiting(state, request.instead);
      return paired
        ? { ...paired, created: false }
        : startGame(state, request, commands);
    }, () => viewOfStart(state, request));
  },
});

/** The form, and beneath it the games that are waiting. */
export default function Games(
  { data, url, state, state: { t } }: PageProps<GamesPage>,
): JSX.Element {
  return (
    <Sheet heading={t("nav.newGame")}>
      <NewGame last={lastChoices(state)} />
      <Section heading={t("challenge.titles")}>
        <CodeForm />
        <Row>
          <Link href="/c" class="button">{t("challenge.set")}</Link>
        </Row>
      </Section>
      <GameList heading={t("list.unfinished")} page={data} url={url} />
    </Sheet>
  );
}
