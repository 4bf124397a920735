// The page's requests form one queue, and are sent one at a time until each is
// answered. A post carries an idempotency key, so sending it again after a lost
// answer is harmless.

import { batch } from "@preact/signals";
import { hasBeats, playBeats } from "@/browser/beats.ts";
import { choicePrompt, reviseChoice } from "@/browser/choice.ts";
import { mergeParts } from "@/browser/fragment.ts";
import { isPaused, stayAwake } from "@/browser/idle.ts";
import {
  beat,
  isVisible,
  landed,
  outbox,
  pageState,
  type PendingRequest,
  stall,
  status,
} from "@/browser/signals.ts";
import { timeout } from "@/browser/timeout.ts";
import {
  FROM_HIDDEN_PAGE,
  PARTS_HEADER,
  type Status,
  type Update,
  UPDATE_HEADER,
} from "@/browser/update.ts";

const TIMEOUT_MS = 10_000;
const RETRY_MS = 3000;

type Answer = Update | { error: { message: string } };

let isSending = false;
let idleCheck: (() => void) | undefined;
/** The address to reload at, once all queued moves have been sent. */
let reloadAt: string | undefined;
let nextGame: string | undefined;
/**
 * Checksums of the page's parts. If empty, the next update sends every part.
 */
let checksums = "";
let retry: ReturnType<typeof setTimeout> | undefined;

/** Queues a request, unless it repeats the press that was queued last. */
export function enqueue(request: PendingRequest): void {
  // A refresh already sent may predate this change, so queue another.
  const waiting = outbox.peek().slice(isSending && !request.body ? 1 : 0);
  const isRepeat = request.body
    ? waiting.filter(({ body }) => body).at(-1)?.press === request.press
    : waiting.some(({ press }) => press === request.press);
  if (!isRepeat) outbox.value = [...outbox.peek(), request];
  void flush();
}

/** Asks the server for the latest state of the page. */
export function catchUp(): void {
  enqueue({});
}

/**
 * Fetches every part again. A page restored by Back has already used the
 * idempotency keys in its forms.
 */
export function redraw(): void {
  checksums = "";
  catchUp();
}

/** Runs a check once the outbox is empty. A later check replaces this one. */
export function whenIdle(check: () => void): void {
  if (outbox.peek().length === 0) check();
  else idleCheck = check;
}

/**
 * A signal effect that refreshes the page when `refreshInSeconds` have passed.
 * It skips the refresh if a request is pending, since its answer refreshes too.
 */
export function refreshWhenDue(): (() => void) | undefined {
  const { refreshInSeconds: seconds, live } = pageState.value ?? {};
  const isFollowed = isVisible.value || live?.whenHidden;
  if (seconds === undefined || !isFollowed || isPaused.value) return undefined;
  const timer = setTimeout(refreshUnlessBusy, seconds * 1000 + 50);
  return () => clearTimeout(timer);
}

function refreshUnlessBusy(): void {
  if (outbox.peek().length === 0) catchUp();
}

/** Sends what is queued, one at a time and in order, until something stalls. */
export async function flush(): Promise<void> {
  if (isSending) return;
  isSending = true;
  let trouble: string | undefined;
  while (trouble === undefined && outbox.peek().length > 0) {
    trouble = await deliver(outbox.peek()[0]).catch(() => "");
    stall.value = trouble;
  }
  isSending = false;
  clearTimeout(retry);
  if (trouble !== undefined) return void (retry = setTimeout(flush, RETRY_MS));
  if (reloadAt) return location.replace(reloadAt);
  const check = idleCheck;
  idleCheck = undefined;
  check?.();
}

/** Whether leaving the page now would lose a move. */
export function hasUnsentMoves(): boolean {
  const unsent = outbox.peek().slice(stall.peek() === undefined ? 1 : 0);
  return unsent.some(({ body }) => body);
}

/** Sends one request. Returns the server's message if it must be retried. */
async function deliver(request: PendingRequest): Promise<string | undefined> {
  const page = pageState.peek();
  const url = request.url ?? page?.refreshUrl ?? page?.url ?? location.href;
  const response = await fetch(url, {
    method: request.body ? "POST" : "GET",
    body: request.body,
    headers: {
      [UPDATE_HEADER]: document.hidden ? FROM_HIDDEN_PAGE : "1",
      [PARTS_HEADER]: checksums,
    },
    signal: timeout(TIMEOUT_MS),
  });
  const answer: Answer = await response.json();
  if ("error" in answer && response.headers.has("retry-after")) {
    return answer.error.message;
  }
  const isInBeats = !("error" in answer) && hasBeats(answer);
  if (isInBeats) {
    // The request stays queued until it is shown in full, but its squares are no longer busy.
    outbox.value = [
      { ...request, cells: undefined },
      ...outbox.peek().slice(1),
    ];
    await playBeats(answer).catch(reportError);
  }
  batch(() => {
    outbox.value = outbox.peek().slice(1);
    beat.value = landed.value = undefined;
    if ("error" in answer) {
      status.value = { detail: answer.error.message, tone: "refused" };
      return;
    }
    show(answer, { ...request, url });
    const headline = isInBeats && answer.beats?.struck;
    if (headline) status.value = { ...answer.status, headline, tone: "struck" };
  });
  if (!response.ok) request.onRefused?.();
  // The game or room no longer exists, so hide it and stop polling for it.
  if (response.status === 404 && !request.body) {
    document.getElementById("game")!.hidden = true;
    pageState.value = {
      ...pageState.peek()!,
      live: undefined,
      refreshInSeconds: undefined,
    };
  }
}

function show(update: Update, { body, url }: PendingRequest): void {
  const before = pageState.peek();
  if (update.isOver) outbox.value = outbox.peek().filter((it) => !it.body);
  if (update.release !== before?.release) {
    reloadAt = update.url ?? (body ? location.href : url);
    return;
  }
  if (update.next && before.live) nextGame = update.next;
  // Opening the rematch starts its clock, so wait until the tab is visible.
  if (nextGame && !document.hidden) {
    location.assign(nextGame);
    nextGame = undefined;
  }
  try {
    mergeParts(update.parts);
  } catch (error) {
    // Something else, such as an extension, has taken a part out of the page.
    reportError(error);
    reloadAt = update.url ?? location.href;
  }
  reviseChoice();
  checksums = update.checksums;
  document.title = update.title;
  if (update.url && !location.href.endsWith(update.url)) {
    history.replaceState(null, "", update.url);
  }
  // Setting an unchanged status would make a screen reader repeat it.
  const isNews =
    JSON.stringify(update.status) !== JSON.stringify(before.status);
  if (isNews || update.live?.version !== before.live?.version) stayAwake();
  if (body || isNews) status.value = statusAfter(before.status, update.status);
  // Keep the earlier status here, so that the next refresh counts as unchanged
  // and leaves the error message on screen.
  const isRefusal = update.status.tone === "refused";
  pageState.value = isRefusal ? { ...update, status: before.status } : update;
}

/** A reaction is only an aside, so the prompt for what is chosen stays. */
function statusAfter(before: Status, now: Status): Status {
  const prompt = before.headline === now.headline &&
    before.detail === now.detail &&
    choicePrompt();
  return prompt ? { ...prompt, aside: now.aside } : now;
}

/** A signal effect that fetches what the latest answer left out. */
export function fetchTheRest(): void {
  const url = pageState.value?.restUrl;
  if (url) enqueue({ url, press: url });
}
