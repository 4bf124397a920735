import type { ComponentChildren, JSX } from "preact";
import type { PageState } from "@/browser/update.ts";
import { useTranslator } from "@/components/ui/mod.ts";
import GameStatus from "@/islands/game_status.tsx";
import LiveUpdates from "@/islands/live_updates.tsx";
import Sounds from "@/islands/sounds.tsx";

interface LivePageProps {
  heading: string;
  pageState: PageState;
  /** Without script, the page loads this address after so many seconds. */
  reload?: { seconds: number; url: string };
  /**
   * Whether it uses more than one board's width where there is room for two.
   */
  isWide?: boolean;
  /** Whether to load the stream's island although there is no stream yet. */
  mayGoLive?: boolean;
  /** Stands above the status. */
  lead?: ComponentChildren;
  /** Among them is the `#game` element, which updates replace. */
  children: ComponentChildren;
}

/** A page that keeps itself up to date under a status line. */
export function LivePage(
  { heading, pageState, reload, isWide, mayGoLive, lead, children }:
    LivePageProps,
): JSX.Element {
  const t = useTranslator();
  const words = {
    offline: t("outbox.offline"),
    retry: t("outbox.retry"),
    paused: t("outbox.paused"),
    resume: t("outbox.resume"),
  };
  return (
    <div
      class={`stage mx-auto pb-2 ${
        isWide
          ? "single:max-w-(--stage)"
          : "max-w-(--stage) wide:max-w-(--stage-and-side)"
      }`}
    >
      {reload && (
        <noscript>
          <meta
            http-equiv="refresh"
            content={`${reload.seconds}; url=${reload.url}`}
          />
        </noscript>
      )}
      <h1 class="sr-only">{heading}</h1>
      {lead}
      <div class="status-holder pointer-events-none sticky top-0 z-20 h-16">
        <GameStatus initial={pageState} words={words} />
      </div>
      {children}
      <Sounds isSoundOff={pageState.isSoundOff} />
      {(pageState.live || mayGoLive) && <LiveUpdates />}
    </div>
  );
}
