import { batch } from "@preact/signals";
import { mergeParts } from "@/browser/fragment.ts";
import {
  isVisible,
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
  type Update,
  UPDATE_HEADER,
} from "@/browser/update.ts";

const TIMEOUT_MS = 10_000;
const RETRY_MS = 3000;

type Answer = Update | { error: { message: string } };

let isSending = false;
let idleCheck: (() => void) | undefined;
/** Where the page is to be loaded again, once its moves have all been sent. */
let reloadAt: string | undefined;
let nextGame: string | undefined;
/**
 * The checksums of the parts that the page holds. With none, an update brings
 * them all.
 */
let checksums = "";
let retry: ReturnType<typeof setTimeout> | undefined;

/** Queues a request, unless the same press is waiting already. */
export function enqueue(request: PendingRequest): void {
  // A refresh already sent may predate this change, so queue another.
  const waiting = outbox.peek().slice(isSending && !request.body ? 1 : 0);
  const isRepeat = waiting.some(({ press }) => press === request.press);
  if (!isRepeat) outbox.value = [...outbox.peek(), request];
  void flush();
}

/** Asks how the game stands now. */
export function catchUp(): void {
  const { refreshUrl, url } = pageState.peek() ?? {};
  enqueue({ url: refreshUrl ?? url ?? location.href });
}

/** The same for a page that Back has restored, whose forms' keys are spent. */
export function redraw(): void {
  checksums = "";
  catchUp();
}

/**
 * Runs a check now, or when all that is queued has been answered. Only the
 * latest is kept.
 */
export function whenIdle(check: () => void): void {
  if (outbox.peek().length === 0) check();
  else idleCheck = check;
}

/**
 * An effect: looks again when a clock is due. A press that is on its way comes
 * first, and its answer sets the next time.
 */
export function refreshWhenDue(): (() => void) | undefined {
  const { refreshInSeconds: seconds, live } = pageState.value ?? {};
  const isFollowed = isVisible.value || live?.whenHidden;
  if (seconds === undefined || !isFollowed) return undefined;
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

/** Gives the server's words if the request has to be sent again. */
async function deliver(request: PendingRequest): Promise<string | undefined> {
  const response = await fetch(request.url, {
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
  batch(() => {
    outbox.value = outbox.peek().slice(1);
    if ("error" in answer) {
      status.value = { detail: answer.error.message, tone: "refused" };
    } else show(answer, request);
  });
  if (!response.ok) request.onRefused?.();
  // What is gone will not come back, so the page stops showing it and asking for it.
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
  // Opening the next game starts its clock, so that waits until it can be seen.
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
  checksums = update.checksums;
  document.title = update.title;
  if (update.url && !location.href.endsWith(update.url)) {
    history.replaceState(null, "", update.url);
  }
  // A look that finds nothing new must not say the same thing again.
  const isNews =
    JSON.stringify(update.status) !== JSON.stringify(before.status);
  if (body || isNews) status.value = update.status;
  // A refusal stays in view until there is news, so it is not what is compared.
  const isRefusal = update.status.tone === "refused";
  pageState.value = isRefusal ? { ...update, status: before.status } : update;
}
