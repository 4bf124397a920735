import { UPDATE_HEADER } from "../browser/update.ts";
import { pageUrl, type Screen } from "../components/game/game_screen.ts";
import { rulesFields } from "../server/games/rules_fields.ts";
import type { GameView } from "../server/games/view.ts";
import type { Context } from "../server/http/context.ts";
import { allTexts, firstText } from "../server/http/fields.ts";
import { type Notice, readNotice } from "../server/http/notice.ts";
import { randomId } from "../server/ids.ts";
import type { Refusal } from "../server/refusal.ts";

const LONGEST_ECHO = 200;

/** Gathers what it takes to draw a view in answer to this request. */
export async function gatherScreen(
  ctx: Context,
  view: GameView,
  notice: Notice | undefined = readNotice(ctx),
): Promise<Screen> {
  const { state, state: { form } } = ctx;
  const activity = activityOf(ctx);
  const moved = activity.get("moved");
  // An empty board keeps its key, so that all its first shots share a game.
  const start = firstText(form, "start") || ctx.url.searchParams.get("start") ||
    randomId();
  const screen: Screen = {
    view,
    now: state.services.now(),
    origin: state.origin,
    isLinked: state.isLinked,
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
    panels: [],
    isUpdate: ctx.req.headers.has(UPDATE_HEADER),
  };
  const panels = await Promise.all(
    state.services.features.map((it) => it.gamePage?.(ctx, screen)),
  );
  screen.panels = panels.filter((it) => it !== undefined);
  return screen;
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
function activityOf(
  { req, url, params, state: { form } }: Context,
): URLSearchParams {
  if (req.method !== "POST") return url.searchParams;
  // A game's forms post to addresses that hold its page's settings.
  const activity = new URLSearchParams(params.id ? url.search : "");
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
