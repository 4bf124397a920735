import type { JSX } from "preact";
import { GameList } from "@/components/game/game_list.tsx";
import { Form, Link, TextPage } from "@/components/ui/mod.ts";
import { RULES, type Rules } from "@/engine/rules.ts";
import { inviteFriend, waitingInvitation } from "@/features/friends/mod.ts";
import { type Ladder, readLadder } from "@/features/ladder/mod.ts";
import {
  type FilledForm,
  fillForm,
  formUrlIfRefused,
} from "@/features/new_game/fill_form.ts";
import { NewGame } from "@/features/new_game/pages/new_game_form.tsx";
import { othersWaiting } from "@/features/queue/mod.ts";
import { FirstMovesForm, NewGameForm } from "@/handlers/game_forms.ts";
import { afterMove, play } from "@/handlers/play.ts";
import { readRules } from "@/handlers/read_rules.ts";
import { orBackTo, page, respond } from "@/handlers/respond.ts";
import { withEngineCells } from "@/handlers/typed_cells.ts";
import { type GamesPage, listGames, pageJson } from "@/server/games/listing.ts";
import { startGame, viewOfStart } from "@/server/games/start.ts";
import { wantsJson } from "@/server/http/accept.ts";
import {
  type Answer,
  methods,
  type PageProps,
  type RequestState,
  type RouteContext,
  seeOther,
} from "@/server/http/context.ts";
import { collectFields, readFields } from "@/server/http/fields.ts";
import { rememberChoices } from "@/server/identity/last_choices.ts";
import { Refusal } from "@/server/refusal.ts";

// These opponents have their own terms, which the next duel should not inherit.
const UNREMEMBERED = ["anyone", "challengers"];

interface Data {
  filled: FilledForm;
  ladder: Ladder;
  othersWaiting: number;
  games: GamesPage;
}

/** GET shows the Play page and the unfinished games. POST starts a game. */
export const handler = methods<Data>({
  async GET(ctx) {
    const { state, url } = ctx;
    const games = await listGames(
      state,
      "open",
      url.searchParams.get("before"),
    );
    return respond(ctx, {
      json: () => pageJson(games),
      async html() {
        const filled = fillForm(state, collectFields(url.searchParams));
        return page(
          ctx,
          state.t("nav.newGame"),
          await dataFor(state, filled, games),
        );
      },
    });
  },
  POST(ctx) {
    const { state } = ctx;
    let rules: Rules;
    try {
      rules = readRules(state, state.form) ?? RULES.classic;
    } catch (error) {
      return backToForm(ctx, error);
    }
    const request = { rules, ...readFields(NewGameForm, state.form) };
    const { opponent = "" } = request;
    const isFromForm = state.isFromPage &&
      ("opponent" in state.form || "play" in state.form);
    if (isFromForm && !request.friend && !UNREMEMBERED.includes(opponent)) {
      rememberChoices(state, request);
    }
    const { friend } = request;
    if (friend && opponent !== "friend") {
      throw new Refusal({
        reason: "invalid_field.choice",
        field: "opponent",
        expected: "friend",
      });
    }
    if (friend) {
      return orBackTo(
        ctx,
        "/friends",
        async () => {
          // If an invitation is already waiting, the page was stale: go to that
          // one.
          const waiting = state.isFromPage &&
            await waitingInvitation(state, friend);
          return waiting
            ? seeOther(`/games/${waiting.id}`)
            : afterMove(ctx, await inviteFriend(state, request, friend));
        },
      );
    }
    return play(
      ctx,
      () =>
        startGame(
          state,
          request,
          readFields(FirstMovesForm, withEngineCells(state)),
        ),
      () => viewOfStart(state, request),
    );
  },
});

async function dataFor(
  state: RequestState,
  filled: FilledForm,
  games: GamesPage,
): Promise<Data> {
  return {
    filled,
    games,
    ladder: await readLadder(state),
    othersWaiting: await othersWaiting(state),
  };
}

/** Custom rules that are refused lead back to the form, as it was filled in. */
async function backToForm(
  ctx: RouteContext,
  error: unknown,
): Promise<Answer<Data>> {
  const { state } = ctx;
  state.form = { opponent: "", ...state.form };
  const formUrl = formUrlIfRefused(state);
  if (!formUrl || wantsJson(ctx.req)) throw error;
  if (state.isFromPage) return seeOther(formUrl);
  state.title = state.t("nav.newGame");
  return {
    data: await dataFor(
      state,
      fillForm(state, state.form),
      await listGames(state, "open"),
    ),
    status: 422,
  };
}

/** The form, and below it the player's unfinished games. */
export default function Games(
  { data: { games, ...form }, url, state: { t } }: PageProps<Data>,
): JSX.Element {
  return (
    <TextPage heading={t("form.question")}>
      <NewGame {...form} />
      {/* Strangers meet only on the usual terms, so this form has no options. */}
      <Form id="anyone" action="/games" />
      <Link href="/c" class="button quiet">{t("challenge.enterCode")}</Link>
      {games.games.length > 0 && (
        <GameList heading={t("list.unfinished")} page={games} url={url} />
      )}
    </TextPage>
  );
}
