import { batch } from "@preact/signals";
import { mergeFragment } from "./fragment.ts";
import {
  isVisible,
  outbox,
  pageState,
  type PendingRequest,
  stall,
  status,
} from "./signals.ts";
import { timeout } from "./timeout.ts";
import { type Update, UPDATE_HEADER } from "./update.ts";

const TIMEOUT_MS = 10_000;
const RETRY_MS = 3000;

type Answer = Update | { error: { message: string } };

let isSending = false;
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
  const { lookAt, url } = pageState.peek() ?? {};
  enqueue({ url: lookAt ?? url ?? location.href });
}

/**
 * An effect: looks again when a clock is due, as long as the page can be seen.
 */
export function lookWhenDue(): (() => void) | undefined {
  const seconds = pageState.value?.lookInSeconds;
  if (seconds === undefined || !isVisible.value) return undefined;
  const timer = setTimeout(catchUp, seconds * 1000 + 50);
  return () => clearTimeout(timer);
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
  if (trouble !== undefined) retry = setTimeout(flush, RETRY_MS);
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
    headers: { [UPDATE_HEADER]: "1" },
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
}

function show(update: Update, { body, url }: PendingRequest): void {
  const before = pageState.peek();
  if (update.isOver) outbox.value = outbox.peek().filter((it) => !it.body);
  if (update.release !== before?.release) {
    outbox.value = [];
    return location.replace(update.url ?? (body ? location.href : url));
  }
  mergeFragment(update.html);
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
