import type { JSX } from "preact";
import { CodeForm } from "../../components/challenge/code_form.tsx";
import type { GameDraft } from "../../components/new_game/game_draft.ts";
import { NewGame } from "../../components/new_game/new_game_form.tsx";
import { GameList } from "../../components/record/game_list.tsx";
import { Link } from "../../components/ui/link.tsx";
import { Sheet } from "../../components/ui/sheet.tsx";
import { Row, Section } from "../../components/ui/text.tsx";
import { CUSTOM } from "../../engine/custom_rules.ts";
import { RULES, type Rules } from "../../engine/rules.ts";
import { stopWaiting } from "../../server/games/queue.ts";
import { startGame, viewOfStart } from "../../server/games/start.ts";
import {
  type GamesPage,
  listGames,
  pageJson,
} from "../../server/history/listing.ts";
import {
  type Answer,
  type Context,
  methods,
  type PageProps,
  seeOther,
  wantsJson,
} from "../../server/http/context.ts";
import { collectFields, readFields } from "../../server/http/fields.ts";
import { rememberChoices } from "../../server/identity/last_choices.ts";
import { FirstMovesForm, NewGameForm } from "../(_shared)/forms.ts";
import { draftFrom } from "../(_shared)/game_draft.ts";
import { page } from "../(_shared)/page.ts";
import { play } from "../(_shared)/play.ts";
import { readRules } from "../(_shared)/read_rules.ts";
import { withEngineCells } from "../(_shared)/typed_cells.ts";

interface Data {
  draft: GameDraft;
  games: GamesPage;
}

/** The "New game" form with the unfinished games; and starting a game. */
export const handler = methods<Data>({
  async GET(ctx) {
    const { state, url } = ctx;
    const games = await listGames(
      state,
      "open",
      url.searchParams.get("before"),
    );
    if (wantsJson(ctx.req)) return Response.json(pageJson(games));
    const draft = draftFrom(state, collectFields(url.searchParams));
    return page(ctx, state.t("nav.newGame"), { draft, games });
  },
  POST(ctx) {
    const { state } = ctx;
    let rules: Rules;
    try {
      rules = readRules(state.form) ?? RULES.classic;
    } catch (error) {
      return backToForm(ctx, error);
    }
    const request = { rules, ...readFields(NewGameForm, state.form) };
    rememberChoices(state, rules);
    return play(ctx, async () => {
      const commands = readFields(FirstMovesForm, withEngineCells(state));
      const paired = request.instead &&
        await stopWaiting(state, request.instead);
      return paired
        ? { ...paired, created: false }
        : startGame(state, request, commands);
    }, () => viewOfStart(state, request));
  },
});

/** Custom rules that are refused lead back to the form, as it was filled in. */
async function backToForm(
  ctx: Context,
  error: unknown,
): Promise<Answer<Data>> {
  const { state } = ctx;
  if (state.form.rules !== CUSTOM || wantsJson(ctx.req)) throw error;
  const draft = draftFrom(state, { opponent: "", ...state.form });
  if (!("problem" in draft.custom)) throw error;
  if (state.isFromPage) {
    return seeOther(`/games?${new URLSearchParams(draft.fields)}#custom`);
  }
  state.title = state.t("nav.newGame");
  return {
    data: { draft, games: await listGames(state, "open") },
    status: 422,
  };
}

/** The form, and beneath it the games that are waiting. */
export default function Games(
  { data: { draft, games }, url, state: { t } }: PageProps<Data>,
): JSX.Element {
  return (
    <Sheet heading={t("nav.newGame")}>
      <NewGame draft={draft} />
      <Section heading={t("challenge.titles")}>
        <CodeForm />
        <Row>
          <Link href="/c" class="button">{t("challenge.set")}</Link>
        </Row>
      </Section>
      <GameList heading={t("list.unfinished")} page={games} url={url} />
    </Sheet>
  );
}
