import type { JSX } from "preact";
import { MUTED_COOKIE } from "@/browser/update.ts";
import { Note } from "@/components/ui/mod.ts";
import { readCall, rememberedGame } from "@/features/calls/queries.ts";
import CallBanner from "@/islands/call_banner.tsx";
import type { RouteContext } from "@/server/http/context.ts";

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
    <>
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
    </>
  );
}
