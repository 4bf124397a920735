import type { JSX } from "preact";
import { GameList } from "@/components/game/game_list.tsx";
import { Link, Problem, TextPage } from "@/components/ui/mod.ts";
import { RULES, type Rules } from "@/engine/rules.ts";
import {
  inviteFriend,
  othersWaiting,
  waitingInvitation,
} from "@/features/online/mod.ts";
import {
  filledFormUrl,
  fillForm,
  formUrlIfRefused,
} from "@/features/play/fill_form.ts";
import { readLadder } from "@/features/play/ladder.tsx";
import { NewGame, type NewGameProps } from "@/features/play/new_game_form.tsx";
import { OpponentList } from "@/features/play/opponent_list.tsx";
import {
  type MissionStanding,
  readVoyage,
  VoyageCard,
} from "@/features/voyage/mod.ts";
import { FirstMovesForm, NewGameForm } from "@/handlers/game_forms.ts";
import { afterMove, play } from "@/handlers/play.ts";
import { readRules } from "@/handlers/read_rules.ts";
import { orBackTo, page, respond } from "@/handlers/respond.ts";
import { withEngineCells } from "@/handlers/typed_cells.ts";
import { type GamesPage, listGames, pageJson } from "@/server/games/listing.ts";
import {
  type GameRequest,
  startGame,
  viewOfStart,
} from "@/server/games/start.ts";
import { wantsJson } from "@/server/http/accept.ts";
import {
  type Answer,
  methods,
  type PageProps,
  type RouteContext,
  seeOther,
} from "@/server/http/context.ts";
import {
  collectFields,
  type Fields,
  readFields,
} from "@/server/http/fields.ts";
import { readFormError } from "@/server/http/form_error.ts";
import { rememberChoices } from "@/server/identity/last_choices.ts";
import { namedSeat, nameIn } from "@/server/identity/profile.ts";
import { answerNamePrompt } from "@/server/player/rename.ts";
import { Refusal } from "@/server/refusal.ts";
import { ifReadable } from "@/server/store/format.ts";

// These opponents have their own terms, which the next duel should not inherit.
const UNREMEMBERED = ["anyone", "challengers"];

interface Data extends NewGameProps {
  othersWaiting: number;
  /** Absent if the player's stars cannot be read. */
  missions?: MissionStanding[];
  games: GamesPage;
  problem?: string;
}

/** GET shows the Play page and the unfinished games, or the options for one opponent. POST starts a game. */
export const handler = methods<Data>({
  async GET(ctx) {
    const { state, url } = ctx;
    const games = (): Promise<GamesPage> =>
      listGames(state, "open", url.searchParams.get("before"));
    return await respond(ctx, {
      json: async () => pageJson(await games()),
      html: async () =>
        page(
          ctx,
          state.t("nav.play"),
          await dataFor(ctx, collectFields(url.searchParams), games()),
        ),
    });
  },
  POST(ctx) {
    const { state, state: { form } } = ctx;
    let rules: Rules;
    try {
      rules = readRules(state, form) ?? RULES.classic;
    } catch (error) {
      return backToForm(ctx, error);
    }
    const request = { rules, ...readFields(NewGameForm, form) };
    const { opponent = "", friend } = request;
    const isFromForm = state.isFromPage &&
      ("opponent" in form || "play" in form);
    if (isFromForm && !friend && !UNREMEMBERED.includes(opponent)) {
      rememberChoices(
        state,
        form.when === "days" ? { ...request, opponent: undefined } : request,
      );
    }
    if (friend) return invite(ctx, request, friend);
    const start = (): Promise<Response> =>
      play(
        ctx,
        () =>
          startGame(
            state,
            request,
            readFields(FirstMovesForm, withEngineCells(state)),
          ),
        () => viewOfStart(state, request),
      );
    if (!state.isFromPage || opponent !== "friend" || !("name" in form)) {
      return start();
    }
    return orBackTo(ctx, filledFormUrl(state), async () => {
      await answerNamePrompt(state, nameIn(form));
      return start();
    });
  },
});

/** Invites somebody who is a friend already. */
function invite(
  ctx: RouteContext,
  request: GameRequest,
  friend: string,
): Promise<Answer<never>> {
  const { state } = ctx;
  if (request.opponent !== "friend") {
    throw new Refusal({
      reason: "invalid_field.choice",
      field: "opponent",
      expected: "friend",
    });
  }
  return orBackTo(ctx, "/friends", async () => {
    // If an invitation is already waiting, the page was stale: go to that one.
    const waiting = state.isFromPage && await waitingInvitation(state, friend);
    return waiting
      ? seeOther(`/games/${waiting.id}`)
      : afterMove(ctx, await inviteFriend(state, request, friend));
  });
}

async function dataFor(
  ctx: RouteContext,
  given: Fields,
  listing: Promise<GamesPage>,
): Promise<Data> {
  const { state } = ctx;
  const [games, ladder, missions, others, { name }] = await Promise.all([
    listing,
    readLadder(state),
    ifReadable(readVoyage(state)),
    othersWaiting(state),
    namedSeat(state),
  ]);
  return {
    filled: fillForm(state, given),
    games,
    ladder,
    missions,
    name,
    othersWaiting: others,
    problem: readFormError(ctx)?.problem,
  };
}

/** Custom rules that are refused lead back to the form, as it was filled in. */
async function backToForm(
  ctx: RouteContext,
  error: unknown,
): Promise<Answer<Data>> {
  const { state } = ctx;
  const formUrl = formUrlIfRefused(state);
  if (!formUrl || wantsJson(ctx.req)) throw error;
  if (state.isFromPage) return seeOther(formUrl);
  state.title = state.t("nav.play");
  return {
    data: await dataFor(ctx, state.form, listGames(state, "open")),
    status: 422,
  };
}

/** Who to play and the unfinished games, or the options for the chosen opponent. */
export default function Games(
  { data, data: { filled: { page }, games }, url, state: { t } }: PageProps<
    Data
  >,
): JSX.Element {
  if (page) {
    return (
      <TextPage heading={t(`form.${page}.heading`)} isWide>
        <Problem>{data.problem}</Problem>
        <NewGame {...data} page={page} />
      </TextPage>
    );
  }
  return (
    <TextPage heading={t("nav.play")} isWide>
      <Problem>{data.problem}</Problem>
      <div class="grid grid-cols-1 gap-3 wide:min-h-[min(100svh-16rem,34rem)] wide:grid-cols-2 wide:gap-6">
        {data.missions && <VoyageCard missions={data.missions} />}
        <OpponentList othersWaiting={data.othersWaiting} />
      </div>
      <Link href="/c" class="button quiet">{t("challenge.enterCode")}</Link>
      {games.games.length > 0 && (
        <GameList heading={t("list.unfinished")} page={games} url={url} />
      )}
    </TextPage>
  );
}
