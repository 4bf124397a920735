import type { JSX } from "preact";
import * as v from "valibot";
import { isSolved } from "@/engine/solitaire/hint.ts";
import { SOLITAIRE_PHRASES } from "@/features/solitaire/pages/status.ts";
import type { SolitaireScreen } from "@/features/solitaire/pages/use_solitaire.ts";
import {
  isRightAnswer,
  noteSolved,
  readCells,
  solitaireJson,
  viewSolitaire,
} from "@/features/solitaire/solving.ts";
import {
  addressAfterPress,
  ProgressFields,
  screenFor,
} from "@/features/solitaire/without_script.ts";
import { page, respond } from "@/handlers/respond.ts";
import SolitairePlayer from "@/islands/solitaire_player.tsx";
import { phrasebookOf } from "@/messages/translator.ts";
import { methods, type PageProps } from "@/server/http/context.ts";
import {
  readFields,
  readQuery,
  shortText,
  text,
  texts,
  wholeNumber,
} from "@/server/http/fields.ts";
import { keepFresh } from "@/server/http/freshness.ts";
import { renewSession } from "@/server/identity/cookie.ts";
import { Refusal } from "@/server/refusal.ts";
import { localDate } from "@/server/services.ts";

const AnswerForm = v.object({
  cells: texts,
  seconds: wholeNumber(0, 1e8),
  date: shortText(10),
  owner: text,
});

/** GET shows a puzzle. POST checks an answer, and records it if it is right. */
export const handler = methods<SolitaireScreen>({
  async GET(ctx) {
    const { state, state: { t } } = ctx;
    const view = await viewSolitaire(state, ctx.params.id);
    state.fillsScreen = true;
    state.description = t("solitaire.rules");
    return respond(ctx, {
      json: solitaireJson(view),
      async html() {
        const screen = await screenFor(
          state,
          view,
          readQuery(ProgressFields, ctx.url),
        );
        // A newcomer was sent here by the date in UTC, which may not be theirs.
        if (screen.date === localDate(state) && !state.timeZone) {
          keepFresh(ctx, { url: "/solitaire/today", isWatched: false });
        }
        return page(ctx, t("solitaire.title"), screen);
      },
    });
  },

  async POST(ctx) {
    const { state } = ctx;
    const view = await viewSolitaire(state, ctx.params.id);
    const { cells = [], seconds, date, owner } = readFields(
      AnswerForm,
      state.form,
    );
    // It was solved by a player who has been erased or signed out since.
    if (owner !== undefined && owner !== state.owner) {
      throw new Refusal({ reason: "game_changed.puzzle" });
    }
    const carried = readFields(ProgressFields, state.form);
    const ticked = readCells(cells, view.puzzle.size);
    const { address, grid } = await addressAfterPress(
      state,
      view,
      ticked,
      carried,
    );
    const solved = carried.action === "fill"
      ? isSolved(grid, view.solution)
      : isRightAnswer(view, ticked);
    if (solved) {
      const { hints = 0 } = carried;
      await noteSolved(state, view.puzzle, { seconds, hints }, date);
      renewSession(state);
    }
    return respond(ctx, {
      json: { ...solitaireJson(view), solved },
      redirect: solved ? ctx.url.pathname : address,
    });
  },
});

/** The puzzle, which the island takes over if there is script. */
export default function SolitaireRoute(
  { data, state: { t } }: PageProps<SolitaireScreen>,
): JSX.Element {
  return (
    <SolitairePlayer
      screen={data}
      phrasebook={phrasebookOf(t, SOLITAIRE_PHRASES)}
    />
  );
}
