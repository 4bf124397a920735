import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { makeOneTabStop, steerFromBoard } from "../browser/board_keys.ts";
import { closeFolds } from "../browser/folds.ts";
import {
  dropSecondClick,
  followInPlace,
  submitInPlace,
} from "../browser/forms.ts";
import { enhance, markBusy } from "../browser/fragment.ts";
import { listen } from "../browser/listen.ts";
import {
  catchUp,
  flush,
  hasUnsentMoves,
  lookWhenDue,
} from "../browser/outbox.ts";
import {
  isVisible,
  outbox,
  pageState,
  stall,
  status,
} from "../browser/signals.ts";
import { shareTimeZone } from "../browser/time_zone.ts";
import type { PageState, Status } from "../browser/update.ts";

const TONES = {
  plain: "text-ink",
  won: "text-accent",
  lost: "text-alarm",
  refused: "text-alarm",
};

interface GameStatusProps {
  initial: PageState;
  words: { offline: string; retry: string };
}

/**
 * The status line. It also posts the game's forms without a page load, and
 * merges in what the server draws; it knows no rules.
 */
export default function GameStatus(
  { initial, words }: GameStatusProps,
): JSX.Element {
  useSignalEffect(() => enhance(document));
  useSignalEffect(() => markBusy(document, outbox.value));
  useSignalEffect(lookWhenDue);
  useEffect(() => {
    pageState.value = initial;
    const showOrHide = (): void => {
      isVisible.value = !document.hidden;
      if (!document.hidden) catchUp();
    };
    isVisible.value = !document.hidden;
    if (shareTimeZone() && initial.dependsOnDate) catchUp();
    return listen({
      submit: submitInPlace,
      click(event): void {
        dropSecondClick(event);
        closeFolds(event);
        followInPlace(event);
      },
      keydown: steerFromBoard,
      focusin: () => makeOneTabStop(document),
      visibilitychange: showOrHide,
      online: catchUp,
      focus: catchUp,
      pageshow: ({ persisted }) => persisted && catchUp(),
      beforeunload: (event) => hasUnsentMoves() && event.preventDefault(),
    });
  }, []);

  const isStalled = stall.value !== undefined;
  const { headline, detail, tone }: Status = isStalled
    ? { detail: stall.value || words.offline, tone: "refused" }
    : status.value ?? initial.status;
  const { tally } = pageState.value ?? initial;
  const drawing = useMemo(Symbol, [detail, status.value]);
  const retry = (): void => {
    makeOneTabStop(document)?.focus();
    void flush();
  };
  // The row has a fixed height. Longer words overlap the board, and never move
  // it.
  return (
    <div class="flex min-h-16 items-center justify-between gap-2 bg-paper">
      <p id="status" role="status" tabindex={-1} class="min-w-0">
        {/* A new element is read out even if its text is the same, and survives a browser's translation. */}
        <span key={drawing} class="block">
          {headline && (
            <b class={`block text-headline/7 ${TONES[tone ?? "plain"]}`}>
              {headline}
              {/* Without a stop, a screen reader runs it into the next words. */}
              {!/[!！]$/.test(headline) && <span class="sr-only">.</span>}
            </b>
          )}{" "}
          <span
            class={`block text-detail/tight wide:text-control/[1.1] ${
              headline
                ? "min-h-[2.05rem] text-faint"
                : "font-semibold text-alarm"
            }`}
          >
            {detail}
          </span>
        </span>
      </p>
      {isStalled
        ? (
          <button
            type="button"
            class="button pointer-events-auto"
            onClick={retry}
          >
            {words.retry}
          </button>
        )
        : tally && (
          <p
            id="tally"
            key={tally.value}
            class="min-w-11 shrink-0 self-start pt-1 text-end text-xs text-faint"
          >
            <b
              class={`block text-title/none font-extrabold [font-variant-numeric:tabular-nums] ${
                TONES[tone === "won" ? tone : "plain"]
              }`}
            >
              {tally.value}
            </b>{" "}
            {tally.unit}
          </p>
        )}
    </div>
  );
}
