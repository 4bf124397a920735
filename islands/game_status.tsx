import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { makeOneTabStop, steerFromBoard } from "../browser/board_keys.ts";
import { dropSecondClick, submitInPlace } from "../browser/forms.ts";
import { enhance } from "../browser/fragment.ts";
import { listen } from "../browser/listen.ts";
import { catchUp, flush, hasUnsentMoves } from "../browser/outbox.ts";
import { isVisible, shown, stall, status } from "../browser/signals.ts";
import type { Shown } from "../browser/update.ts";
import { shareTimeZone } from "../browser/time_zone.ts";

interface GameStatusProps {
  initial: Shown;
  words: { offline: string; retry: string };
}

/**
 * The status line. It also posts the game's forms without a page load, and
 * merges in what the server draws; it knows no rules.
 */
export default function GameStatus(
  { initial, words }: GameStatusProps,
): JSX.Element {
  useEffect(() => effect(() => enhance(document)), []);
  useEffect(() => {
    shown.value = initial;
    const showOrHide = (): void => {
      isVisible.value = !document.hidden;
      if (!document.hidden) catchUp();
    };
    isVisible.value = !document.hidden;
    // The daily board that was drawn may be another day's in this time zone.
    if (shareTimeZone() && location.pathname === "/daily") catchUp();
    return listen({
      submit: submitInPlace,
      click: dropSecondClick,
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
  const { message, isRefusal } = isStalled
    ? { message: stall.value || words.offline, isRefusal: true }
    : status.value ?? initial;
  const drawing = useMemo(Symbol, [message, status.value]);
  const retry = (): void => {
    makeOneTabStop(document)?.focus();
    void flush();
  };
  return (
    <div
      class={`flex items-center justify-between gap-2 py-1 leading-[1.3] font-semibold ${
        isRefusal ? "text-alarm" : ""
      }`}
    >
      <p id="status" role="status" tabindex={-1}>
        {/* A new element is read out even if its text is the same, and survives a browser's translation. */}
        <span key={drawing}>{message}</span>
      </p>
      {isStalled && (
        <button type="button" class="button" onClick={retry}>
          {words.retry}
        </button>
      )}
    </div>
  );
}
