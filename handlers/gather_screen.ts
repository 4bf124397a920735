import { pageUrl, type Screen } from "@/components/game/game_screen.ts";
import { aimedCellOf, previewOf } from "@/handlers/aiming.ts";
import { isTyping } from "@/handlers/typed_cells.ts";
import { rulesFields } from "@/server/games/rules_fields.ts";
import type { GameView } from "@/server/games/view.ts";
import { wantsUpdate } from "@/server/http/accept.ts";
import type { RouteContext } from "@/server/http/context.ts";
import { allTexts, firstText } from "@/server/http/fields.ts";
import { type FormError, readFormError } from "@/server/http/form_error.ts";
import { randomId } from "@/server/ids.ts";
import type { Refusal } from "@/server/refusal.ts";

const LONGEST_ECHO = 200;

/** Collects everything needed to draw a game for this request. */
export async function gatherScreen(
  ctx: RouteContext,
  view: GameView,
  formError: FormError | undefined = readFormError(ctx),
): Promise<Screen> {
  const { state, state: { form } } = ctx;
  const activity = activityOf(ctx);
  const moved = activity.get("moved");
  // An empty board keeps its `start` token, so that quick first shots all land
  // in the same new game.
  const start = firstText(form, "start") || ctx.url.searchParams.get("start") ||
    randomId();
  const screen: Screen = {
    view,
    now: state.services.now(),
    origin: state.origin,
    isLinked: state.isLinked,
    problem: formError?.problem,
    typed: activity.has("via") ? formError?.typed ?? "" : undefined,
    sight: aimedCellOf(ctx, view),
    preview: previewOf(ctx, view),
    ticked: activity.has("via") ? undefined : formError?.typed.split(" "),
    ship: activity.get("ship") ?? undefined,
    moved: moved === "ship" || moved === "fleet" ? moved : undefined,
    refresh: activity.has("refresh"),
    startFields: view.id ? undefined : {
      ...rulesFields(view.terms.rules),
      start,
    },
    panels: [],
    isUpdate: wantsUpdate(ctx.req),
  };
  const panels = await Promise.all(
    state.services.features.flatMap((it) => it.gamePage ?? []).map((gather) =>
      gather(ctx, screen)
    ),
  );
  screen.panels = panels.filter((it) => it !== undefined);
  return screen;
}

/** Turns a refusal into a translated form error that keeps the typed text. */
export function formErrorFor(
  { state: { t, form } }: RouteContext,
  refusal: Refusal,
): FormError {
  const texts = isTyping(form)
    ? [...allTexts(form, "target").map(t.cell), ...allTexts(form, "typed")]
    : ["target", "at", "name"].flatMap((name) => allTexts(form, name));
  const typed = texts.join(" ");
  return { problem: refusal.translate(t), typed: typed.slice(0, LONGEST_ECHO) };
}

/** Where to redirect after a post: the game, with the page's state kept. */
export function returnUrl(
  ctx: RouteContext,
  view: GameView,
  chosen: Record<string, string> = {},
): string {
  const url = new URL(pageUrl(view), ctx.url);
  for (const [name, value] of [...activityOf(ctx), ...Object.entries(chosen)]) {
    url.searchParams.set(name, value);
  }
  return url.pathname + url.search;
}

/**
 * The page's state, such as which ship is selected or whether the player is
 * typing. A post has it in its form, and a GET in its query.
 */
function activityOf(
  { req, url, params, state: { form } }: RouteContext,
): URLSearchParams {
  if (req.method !== "POST") return url.searchParams;
  // A game's forms post to addresses that hold its page's settings.
  const activity = new URLSearchParams(params.id ? url.search : "");
  const via = firstText(form, "via");
  const action = firstText(form, "action");
  if (
    isTyping(form) || via === "typing" ||
    via === "placing" && action === "place"
  ) {
    activity.set("via", "typing");
  }
  if (via === "placing" && action !== "ready") {
    activity.set("moved", action === "shuffle" ? "fleet" : "ship");
    activity.set("ship", firstText(form, "ship") ?? "");
  }
  return activity;
}
