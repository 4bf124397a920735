import type { JSX } from "preact";
import { NewGameForm } from "../../components/new_game_form.tsx";
import { GameList } from "../../components/record/game_list.tsx";
import { Sheet } from "../../components/sheet.tsx";
import { TURN_RULES } from "../../engine/match.ts";
import { RULES_IDS } from "../../engine/rules.ts";
import { takeHint } from "../../server/games/hints.ts";
import { startGame, viewOfStart } from "../../server/games/start.ts";
import { type GamesPage, listGames } from "../../server/history/listing.ts";
import { methods, type PageProps } from "../../server/http/context.ts";
import { OPPONENTS } from "../../server/store/formats.ts";
import { play } from "../(_shared)/game_answer.tsx";
import { pageOrJson } from "../(_shared)/page.ts";

/** The "New game" form with the unfinished games; and starting a game. */
export const handler = methods<GamesPage>({
  async GET(ctx) {
    const before = ctx.url.searchParams.get("before");
    return pageOrJson(
      ctx,
      "New game",
      await listGames(ctx.state, "open", before),
    );
  },

  POST(ctx) {
    const { state, state: { form } } = ctx;
    const request = {
      rules: form.choice("rules", RULES_IDS) ?? "classic",
      opponent: form.choice("opponent", OPPONENTS),
      turns: form.choice("turns", TURN_RULES) ?? "alternate",
      target: form.text("target"),
      start: form.text("start"),
    };
    return play(ctx, async () => {
      const opened = await startGame(state, request);
      if (!form.text("hint") || request.opponent) return opened;
      return { ...opened, view: await takeHint(state, opened.game.id) };
    }, () => viewOfStart(state, request));
  },
});

/** The form, and beneath it the games that are waiting. */
export default function Games({ data }: PageProps<GamesPage>): JSX.Element {
  return (
    <Sheet heading="New game">
      <NewGameForm />
      <GameList heading="Your unfinished games" page={data} path="/games" />
    </Sheet>
  );
}
