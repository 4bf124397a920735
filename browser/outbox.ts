import { batch } from "@preact/signals";
import { mergeFragment } from "./fragment.ts";
import {
  outbox,
  type PendingRequest,
  shown,
  stall,
  status,
} from "./signals.ts";
import { type Update, UPDATE_HEADER } from "./update.ts";

const TIMEOUT_MS = 15_000;

type Answer = Update | { error: { message: string } };

let isSending = false;

/** Queues a request, unless the same press is waiting already. */
export function enqueue(request: PendingRequest): void {
  const { press } = request;
  const isRepeat = press && outbox.peek().some((it) => it.press === press);
  if (!isRepeat) outbox.value = [...outbox.peek(), request];
  void flush();
}

/** Asks how the game stands now. */
export function catchUp(): void {
  const url = shown.peek()?.url;
  if (url) enqueue({ url, press: "look" });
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
}

/** Gives the server's words if the request has to be sent again. */
async function deliver(request: PendingRequest): Promise<string | undefined> {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const response = await fetch(request.url, {
    method: request.body ? "POST" : "GET",
    body: request.body,
    headers: { [UPDATE_HEADER]: "1" },
    signal: timeout.signal,
  });
  const answer: Answer = await response.json();
  if ("error" in answer && response.headers.has("retry-after")) {
    return answer.error.message;
  }
  batch(() => {
    outbox.value = outbox.peek().slice(1);
    if ("error" in answer) status.value = { ...answer.error, isRefusal: true };
    else show(answer, request);
  });
  if (!response.ok) request.onRefused?.();
}

function show(update: Update, { body, url }: PendingRequest): void {
  const before = shown.peek();
  if (update.isOver || update.release !== before?.release) outbox.value = [];
  if (update.release !== before?.release) {
    return location.replace(update.url ?? (body ? location.href : url));
  }
  mergeFragment(update.html);
  document.title = update.title;
  if (update.url && !location.href.endsWith(update.url)) {
    history.replaceState(null, "", update.url);
  }
  // A look that finds nothing new must not say the same thing again.
  if (body || update.message !== before.message) status.value = update;
  shown.value = update;
}
