import { rove } from "./board_keys.ts";
import { morph } from "./morph.ts";
import { DRAWN_HEADER, type Update } from "./update.ts";

/** A form to post or, with no body, a look at what the other side has done. */
export interface Errand {
  url: string;
  body?: URLSearchParams;
  /** The button to show as busy until the answer comes. */
  pressed?: HTMLElement | null;
  /** Called if the server refuses it. */
  onRefused?: () => void;
}

/** How the outbox tells the player. `stalled` means that it can be retried. */
export type Report = (
  text: string,
  refused: boolean,
  stalled?: boolean,
) => void;

let queue: Errand[] = [];
let sending = false;

/** Sends errands one at a time, in order. With none, retries a stalled one. */
export async function send(report: Report, errand?: Errand): Promise<void> {
  const isRepeat = queue.some(({ pressed }) =>
    pressed && pressed === errand?.pressed && pressed.closest(".board")
  );
  if (errand && !isRepeat) queue.push(errand);
  showPressed();
  if (sending) return;
  sending = true;
  try {
    while (queue.length) await deliver(queue[0], report);
  } catch (error) {
    const offline = "No connection. Nothing is lost: press Retry.";
    report(typeof error === "string" ? error : offline, true, true);
  }
  sending = false;
}

async function deliver(errand: Errand, report: Report): Promise<void> {
  const { url, body, pressed } = errand;
  const game = document.getElementById("game")!;
  const response = await fetch(url, {
    method: body && "POST",
    body,
    headers: { [DRAWN_HEADER]: game.dataset.drawn || "none" },
    signal: AbortSignal.timeout?.(15_000),
  });
  const answer: Update & { error?: { message: string } } = await response
    .json();
  const { message } = answer.error ?? answer;
  if (response.status > 422) throw message;

  queue.shift();
  pressed?.removeAttribute("aria-busy");
  if (answer.over) closeBoard();
  if (!response.ok) errand.onRefused?.();
  if (answer.html) {
    const focused = document.activeElement;
    const drawn = document.createElement("template");
    drawn.innerHTML = answer.html;
    morph(game, drawn.content.firstChild!);
    const stop = rove() ?? document.getElementById("status")!;
    if (!focused?.isConnected) stop.focus();
    document.title = answer.title;
    const address = game.dataset.url;
    if (address && !location.href.endsWith(address)) {
      history.replaceState(null, "", address);
    }
    showPressed();
  }
  report(message, !response.ok);
}

/** Done here, because sending every cell again would double the last answer. */
function closeBoard(): void {
  for (const cell of document.querySelectorAll("#fire [name=target]")) {
    cell.removeAttribute("name");
    cell.removeAttribute("aria-busy");
    cell.setAttribute("type", "button");
    cell.setAttribute("aria-disabled", "true");
  }
  queue = queue.filter((it) => !it.body);
}

function showPressed(): void {
  for (const { pressed } of queue) pressed?.setAttribute("aria-busy", "true");
}
