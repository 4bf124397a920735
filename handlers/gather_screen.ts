import { UPDATE_HEADER } from "../browser/update.ts";
import {
  isInQueue,
  pageUrl,
  type Screen,
} from "../components/game/game_screen.ts";
import { dailyResult } from "../features/daily/result.ts";
import { othersWaiting } from "../features/queue/pairing.ts";
import { scoreFor } from "../features/record/score.ts";
import { rulesFields } from "../server/games/rules_fields.ts";
import type { GameView } from "../server/games/view.ts";
import { waitingGames } from "../server/games/waiting.ts";
import type { Context } from "../server/http/context.ts";
import { allTexts, firstText } from "../server/http/fields.ts";
import { type Notice, readNotice } from "../server/http/notice.ts";
import { lastChoices } from "../server/identity/last_choices.ts";
import { randomId } from "../server/ids.ts";
import type { Refusal } from "../server/refusal.ts";

const MOST_ON_FRONT_PAGE = 3;
const OFFER_COMPUTER_MS = 20_000;
const LONGEST_ECHO = 200;

/** Gathers what it takes to draw a view in answer to this request. */
export async function screenFor(
  ctx: Context,
  view: GameView,
  notice: Notice | undefined = readNotice(ctx),
): Promise<Screen> {
  const { state, state: { form } } = ctx;
  const activity = activityOf(ctx);
  const moved = activity.get("moved");
  const now = state.services.now();
  const isUntouched = view.terms.turns === "solo" &&
    view.you.shots.length === 0;
  // An empty board keeps its key, so that all its first shots share a game.
  const start = firstText(form, "start") || ctx.url.searchParams.get("start") ||
    randomId();
  const daily = await dailyResult(state, view);
  return {
    view,
    now,
    uncovered:
      view.terms.source.kind === "local" && view.phase.is === "placing" &&
        activity.get("uncovered") === String(view.you.side)
        ? view.you.side
        : undefined,
    othersWaiting: isUntouched ? await othersWaiting(state) : undefined,
    offersComputer: isInQueue(view) &&
      now - view.waitingSince! >= OFFER_COMPUTER_MS,
    origin: state.origin,
    problem: notice?.problem,
    typed: activity.has("via") ? notice?.typed ?? "" : undefined,
    aimed: activity.has("via") ? undefined : notice?.typed.split(" "),
    ship: activity.get("ship") ?? undefined,
    moved: moved === "ship" || moved === "fleet" ? moved : undefined,
    refresh: activity.has("refresh"),
    startFields: view.id ? undefined : {
      ...rulesFields(view.terms.rules),
      start,
    },
    daily,
    score: await scoreFor(state, view, daily?.par),
    lastChoices: lastChoices(state),
    waiting: state.waiting && ctx.url.pathname === "/"
      ? await waitingGames(state, MOST_ON_FRONT_PAGE)
      : [],
    isUpdate: ctx.req.headers.has(UPDATE_HEADER),
  };
}

/** A refusal in the player's words, with what they had typed. */
export function noticeFor(
  { state: { t, form } }: Context,
  refusal: Refusal,
): Notice {
  const typed = ["target", "at", "name"].flatMap((name) => allTexts(form, name))
    .join(" ");
  return { problem: refusal.inWords(t), typed: typed.slice(0, LONGEST_ECHO) };
}

/** Where a form post leads: the game, with what the player was doing kept. */
export function returnUrl(ctx: Context, view: GameView): string {
  const url = new URL(pageUrl(view), ctx.url);
  for (const [name, value] of activityOf(ctx)) {
    url.searchParams.set(name, value);
  }
  return url.pathname + url.search;
}

/** What the player was doing: read from a form, or from the URL it led to. */
function activityOf({ req, url, state: { form } }: Context): URLSearchParams {
  if (req.method !== "POST") return url.searchParams;
  const activity = new URLSearchParams(
    [...url.searchParams].filter(([name]) =>
      name === "refresh" || name === "uncovered"
    ),
  );
  const via = firstText(form, "via");
  const action = firstText(form, "action");
  if (via === "typing" || via === "placing" && action === "place") {
    activity.set("via", "typing");
  }
  if (via === "placing" && action !== "ready") {
    activity.set("moved", action === "shuffle" ? "fleet" : "ship");
    activity.set("ship", firstText(form, "ship") ?? "");
  }
  return activity;
}
