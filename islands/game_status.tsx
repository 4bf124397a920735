import { effect, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import {
  followTypingLink,
  makeOneTabStop,
  steerFromBoard,
} from "@/browser/board_keys.ts";
import { adoptChoice, drawChoice } from "@/browser/choice.ts";
import { closeDropdowns } from "@/browser/dropdowns.ts";
import {
  changeChoice,
  clickOnSea,
  enterOnWeapon,
  submitFire,
} from "@/browser/firing.ts";
import {
  dropSecondClick,
  followInPlace,
  submitInPlace,
  unguardIfReturned,
} from "@/browser/forms.ts";
import { enhance, markBusy } from "@/browser/fragment.ts";
import { isPaused, isWakingPress, stayAwake } from "@/browser/idle.ts";
import { listen } from "@/browser/listen.ts";
import { keepOfflinePage } from "@/browser/offline.ts";
import {
  catchUp,
  fetchTheRest,
  flush,
  hasUnsentMoves,
  redraw,
  refreshWhenDue,
} from "@/browser/outbox.ts";
import {
  beat,
  isVisible,
  outbox,
  pageState,
  stall,
  status,
} from "@/browser/signals.ts";
import { StatusLine, TallyFigure } from "@/browser/status_line.tsx";
import { dropClickOfTap, tapListeners } from "@/browser/taps.ts";
import { shareTimeZone } from "@/browser/time_zone.ts";
import {
  keepUnsentShots,
  resendUnsentShots,
  takeUnsentShots,
} from "@/browser/unsent_shots.ts";
import type { PageState, Status } from "@/browser/update.ts";

// The room to leave at the end of the row for the clock and the menu.
const CORNERS = { none: "", narrow: "pr-12", wide: "pr-26" };

interface GameStatusProps {
  initial: PageState;
  words: { offline: string; retry: string; paused: string; resume: string };
}

/**
 * The status line. This island also posts the page's forms without a reload,
 * and merges the server's HTML into the page. It knows no game rules.
 */
export default function GameStatus(
  { initial, words }: GameStatusProps,
): JSX.Element {
  useSignalEffect(() => enhance(document));
  // `useSignalEffect` waits for a frame, but a tapped cell must react at once.
  useEffect(
    () => outbox.subscribe((waiting) => markBusy(document, waiting)),
    [],
  );
  useSignalEffect(refreshWhenDue);
  useSignalEffect(fetchTheRest);
  // The end of a pause runs this effect's clean-up.
  useSignalEffect(() =>
    isPaused.value && isWaitingForNews() ? catchUp : undefined
  );
  useSignalEffect(() =>
    pageState.value?.isOver ? keepOfflinePage() : undefined
  );
  useEffect(() => {
    pageState.value = initial;
    const showOrHide = (): void => {
      isVisible.value = !document.hidden;
      if (!document.hidden) catchUp();
    };
    isVisible.value = !document.hidden;
    shareTimeZone();
    unguardIfReturned();
    stayAwake();
    adoptChoice();
    resendUnsentShots();
    const stops = [
      effect(drawChoice),
      listen({
        ...tapListeners,
        submit: (event) =>
          dropWakingShot(event) || submitFire(event) || submitInPlace(event),
        change: changeChoice,
        click(event): void {
          dropClickOfTap(event);
          dropSecondClick(event);
          closeDropdowns(event);
          clickOnSea(event);
          followInPlace(event);
          followTypingLink(event);
        },
        keydown(event): void {
          enterOnWeapon(event);
          steerFromBoard(event);
        },
        focusin: () => makeOneTabStop(document),
        visibilitychange: showOrHide,
        online: catchUp,
        focus: catchUp,
        pagehide: keepUnsentShots,
        pageshow({ persisted }): void {
          if (!persisted) return;
          // A page that was kept alive still has its own queue.
          takeUnsentShots();
          redraw();
        },
        beforeunload: (event) => hasUnsentMoves() && event.preventDefault(),
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, []);

  const isStalled = stall.value !== undefined;
  const isResting = isPaused.value && isWaitingForNews();
  const line: Status = isStalled
    ? { detail: stall.value || words.offline, tone: "refused" }
    : isResting
    ? { detail: words.paused }
    : status.value ?? initial.status;
  const { tally, corner = "none" } = pageState.value ?? initial;
  // A new symbol makes a screen reader read the line, even if its text is the
  // same.
  const drawing = useMemo(Symbol, [line.detail, status.value]);
  const retry = (): void => {
    makeOneTabStop(document)?.focus();
    stayAwake();
    void flush();
  };
  // The row's height is fixed, so that its text never moves the board.
  return (
    <div
      class={`status-row flex min-h-16 items-center justify-between gap-2 bg-paper ${
        CORNERS[corner]
      }`}
    >
      <StatusLine {...line} drawing={drawing} shown={beat.value} />
      {isStalled || isResting
        ? (
          <button
            type="button"
            class="button pointer-events-auto"
            onClick={retry}
          >
            {isStalled ? words.retry : words.resume}
          </button>
        )
        : tally && (
          <TallyFigure
            key={tally.value}
            {...tally}
            isGold={line.tone === "won"}
          />
        )}
    </div>
  );
}

/** A touch that wakes the page must not spend a turn that its player has yet to see. */
function dropWakingShot(event: Event): boolean {
  const isDropped = (event.target as Element).id === "fire" &&
    isWakingPress() && isWaitingForNews();
  if (isDropped) event.preventDefault();
  return isDropped;
}

function isWaitingForNews(): boolean {
  const { live, refreshInSeconds } = pageState.peek() ?? {};
  return live !== undefined || refreshInSeconds !== undefined;
}
