import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { rove, steer } from "../browser/board_keys.ts";
import { type Errand, type Report, send } from "../browser/outbox.ts";

interface HelmProps {
  message: string;
  refused: boolean;
}

/**
 * The status line. It also posts the game's forms without a page load, and
 * swaps in what the server draws; it knows no rules.
 */
export default function Helm(props: HelmProps): JSX.Element {
  const status = useSignal({ ...props, stalled: false });
  const report: Report = (message, refused, stalled = false) => {
    // A live region stays silent unless its text differs.
    if (refused && message === status.value.message) message += "\u00a0";
    status.value = { message, refused, stalled };
  };

  useEffect(() => {
    const catchUp = (): void => {
      const { url } = document.getElementById("game")!.dataset;
      if (url) send(report, { url });
    };
    addEventListener("submit", (event) => {
      const form = event.target as HTMLFormElement;
      if (!form.hasAttribute("data-swap")) return;
      event.preventDefault();
      send(report, errandFor(form, event.submitter as HTMLButtonElement));
    });
    addEventListener("keydown", steer);
    addEventListener("focusin", rove);
    addEventListener("stale", catchUp);
    addEventListener("pageshow", (event) => event.persisted && catchUp());
    document.documentElement.classList.add("helmed");
    rove();
  }, []);

  const { message, refused, stalled } = status.value;
  const retry = (): void => {
    rove()?.focus();
    send(report);
  };
  return (
    <div class={refused ? "status refused" : "status"}>
      <p id="status" role="status" tabindex={-1}>{message}</p>
      {stalled && (
        <button type="button" class="button" onClick={retry}>Retry</button>
      )}
    </div>
  );
}

function errandFor(form: HTMLFormElement, pressed?: HTMLButtonElement): Errand {
  const body = new URLSearchParams([...new FormData(form)] as string[][]);
  if (pressed?.name) body.set(pressed.name, pressed.value);
  // The field is cleared at once for the next cell, and refilled if refused.
  const input = form.querySelector<HTMLInputElement>("[type=text]");
  const typed = input?.value;
  if (input) input.value = "";
  return {
    url: form.getAttribute("action")!,
    body,
    pressed,
    onRefused: () => input && (input.value ||= typed!),
  };
}
