// A player may use other pages while a game with a quick clock is about to
// start. A cookie holds that game's id, so that pages need no read for players who have no such game.

import { Fragment, type JSX } from "preact";
import { MUTED_COOKIE } from "@/browser/update.ts";
import {
  awaitsPlayer,
  LONGEST_ABSENCE_MS,
  type Screen,
  secondsLeft,
} from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Note } from "@/components/ui/mod.ts";
import { hasQuickClock } from "@/engine/match/clock.ts";
import type { View } from "@/engine/match/project.ts";
import { facesPerson, hasTurn } from "@/engine/match/standing.ts";
import { isQueued, leaveQueue } from "@/features/online/queue.ts";
import CallBanner, { type Call } from "@/islands/call_banner.tsx";
import { findOwnGame } from "@/server/games/own_game.ts";
import { type GameView, viewOf } from "@/server/games/view.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";
import { ifReadable } from "@/server/store/format.ts";

const COOKIE = "battleship-waiting";

/**
 * Sets the cookie while a game could soon need its player, and otherwise clears
 * it.
 */
export function rememberGame(
  { cookies, newCookies, services }: RequestState,
  view: GameView,
): void {
  const mayCall = mayCallSoon(view, services.now());
  if (view.id && mayCall !== (cookies[COOKIE] === view.id)) {
    newCookies[COOKIE] = mayCall ? view.id : "";
  }
}

/** Nobody can play two quick games at once, so a second one ends a search for a stranger. Says whether it did. */
export async function leaveQueueFor(
  state: RequestState,
  view: GameView,
): Promise<boolean> {
  const id = rememberedGame(state);
  if (!id || id === view.id || !mayCallSoon(view, state.services.now())) {
    return false;
  }
  const game = await ifReadable(findOwnGame(state, id));
  return !!game && isQueued(game) && await leaveQueue(state, id) &&
    view.kind !== game.kind;
}

function mayCallSoon(view: View, now: number): boolean {
  const { phase, terms, policy, you, them, deadline, waitingSince = 0 } = view;
  if (!facesPerson(view) || phase.is === "over") return false;
  if (them.seat.kind === "open") return policy.seatSeconds !== undefined;
  // A guest who has only looked at an invitation has not agreed to play.
  const hasAgreed = you.side === 0 || you.ready || deadline !== undefined ||
    view.isClockHeld;
  return hasQuickClock(terms) && hasAgreed &&
    now - waitingSince < LONGEST_ABSENCE_MS;
}

/** The id of the game that this browser may be called to. */
export function rememberedGame({ cookies }: RequestState): string | undefined {
  return cookies[COOKIE] || undefined;
}

/** How that game stands. Asking also keeps the player's place in the queue. */
export async function readCall(state: RequestState): Promise<Call | undefined> {
  const id = rememberedGame(state);
  if (!id) return undefined;
  const now = state.services.now();
  const found = await ifReadable(findOwnGame(state, id));
  const game = found && (await found.kind.onOpen?.(state, found) ?? found);
  const view = game && viewOf(state, game);
  const hasMetStranger = view?.policy.seatSeconds &&
    view.phase.is === "placing";
  if (!view || !hasMetStranger && !mayCallSoon(view, now)) {
    return void (state.newCookies[COOKIE] = "");
  }
  if (game.id !== id) state.newCookies[COOKIE] = game.id;
  if (view.them.seat.kind === "open") return { game: game.id, stage: "queued" };
  const seconds = hasQuickClock(view.terms) && awaitsPlayer(view)
    ? secondsLeft({ view, now })
    : undefined;
  return {
    game: game.id,
    stage: view.isClockHeld ? "waiting" : "called",
    seconds,
    isTurn: hasTurn(view),
  };
}

const BANNER_KEY = "call";

/** The bar above every other page that calls a player to their game. */
export async function callBanner(
  { params, state, state: { t, cookies } }: RouteContext,
): Promise<JSX.Element | undefined> {
  const call = params.id !== rememberedGame(state) && await readCall(state);
  if (!call) return undefined;
  const words = {
    queued: t("queue.kept"),
    waiting: t("call.waiting"),
    called: t("queue.met"),
    over: t("queue.over"),
    turn: t("waits.turn"),
    stop: t("queue.stop"),
    go: t("queue.go"),
  };
  return (
    <Fragment key={BANNER_KEY}>
      <div class="sticky top-0 z-40">
        <CallBanner
          call={call}
          words={words}
          isSoundOff={!!cookies[MUTED_COOKIE]}
        />
      </div>
      {call.stage === "queued" && (
        <noscript>
          <Note>{t("queue.noScript")}</Note>
        </noscript>
      )}
    </Fragment>
  );
}

/** Remembers a game that may call its player. If that ends their search for a stranger, it says so. */
export async function callPanels(
  { state, state: { t } }: RouteContext,
  { view, isUpdate }: Screen,
): Promise<Panels | undefined> {
  // The banner looks at the remembered game, and must be done with it first.
  if (rememberedGame(state)) await state.frame;
  const hasLeftQueue = await leaveQueueFor(state, view);
  rememberGame(state, view);
  if (!hasLeftQueue) return undefined;
  state.banners = state.banners?.filter(({ key }) => key !== BANNER_KEY);
  return isUpdate ? { remark: t("queue.left") } : {
    lead: (
      <p id="left-queue" class="card px-3 py-2 text-sm/tight">
        {t("queue.left")}
      </p>
    ),
  };
}
