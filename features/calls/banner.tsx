import { Fragment, type JSX } from "preact";
import { MUTED_COOKIE } from "@/browser/update.ts";
import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Note } from "@/components/ui/mod.ts";
import {
  leaveQueueFor,
  readCall,
  rememberedGame,
  rememberGame,
} from "@/features/calls/queries.ts";
import CallBanner from "@/islands/call_banner.tsx";
import type { RouteContext } from "@/server/http/context.ts";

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
