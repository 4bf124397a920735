import type { Screen } from "../../components/game/screen.ts";
import { dailyResult } from "../../server/games/daily.ts";
import { ownGame } from "../../server/games/saved_games.ts";
import { isFinished, type View } from "../../server/games/view.ts";
import type { Context } from "../../server/http/context.ts";
import { randomId } from "../../server/ids.ts";
import type { Refusal } from "../../server/refusal.ts";

/** Gathers what it takes to draw a view in answer to this request. */
export async function screenFor(
  ctx: Context,
  view: View,
  problem?: Refusal,
): Promise<Screen> {
  const { state } = ctx;
  const place = playersPlace(ctx);
  const isTyping = place.has("via") || problem?.code === "invalid_cell";
  const refused = problem &&
    (state.form.first("target") ?? state.form.first("at"));
  const moved = place.get("moved");
  return {
    view,
    origin: state.origin,
    problem: problem?.message,
    typed: isTyping ? refused ?? "" : undefined,
    ship: place.get("ship") ?? undefined,
    moved: moved === "ship" || moved === "fleet" ? moved : undefined,
    refresh: place.has("refresh"),
    start: view.id || view.daily
      ? undefined
      : state.form.first("start") || randomId(),
    daily: view.daily && view.id && isFinished(view)
      ? await dailyResult(state, await ownGame(state, view.id), view.daily)
      : undefined,
  };
}

/** Where a form post leads: the game, with the player's place in it kept. */
export function returnUrl(ctx: Context, view: View): string {
  const query = String(playersPlace(ctx));
  return `/games/${view.id}${query && `?${query}`}`;
}

/** What the player was doing: read from a form, or from the URL it led to. */
function playersPlace({ req, url, state: { form } }: Context): URLSearchParams {
  if (req.method !== "POST") return url.searchParams;
  const place = new URLSearchParams();
  if (url.searchParams.has("refresh")) place.set("refresh", "on");
  const via = form.first("via");
  const action = form.first("action");
  if (via === "typing" || via === "placing" && action === "place") {
    place.set("via", "typing");
  }
  if (via === "placing" && action !== "ready") {
    place.set("moved", action === "shuffle" ? "fleet" : "ship");
    place.set("ship", form.first("ship") ?? "");
  }
  return place;
}
