import morphdom from "morphdom";
import { makeOneTabStop } from "./board_keys.ts";
import { finding, isSoundOn, liveStamp, outbox, presence } from "./signals.ts";

// The package's typings describe its CommonJS form.
const morph = morphdom as unknown as typeof morphdom.default;

/** Adapts what the server drew to a page whose script runs. */
export function enhance(root: ParentNode): void {
  const holding = [
    "script",
    "share" in navigator && "share",
    liveStamp.value === undefined && "not-live",
    presence.value,
    finding.value,
  ];
  for (const it of root.querySelectorAll<HTMLElement>("[data-if]")) {
    it.hidden = !holding.includes(it.dataset.if);
  }
  const isOn = String(isSoundOn.value ?? false);
  root.querySelector("#sound")?.setAttribute("aria-pressed", isOn);
  makeOneTabStop(root);
  markBusy(root);
}

/** Shows which cells wait for an answer. */
export function markBusy(root: ParentNode, waiting = outbox.peek()): void {
  for (const cell of root.querySelectorAll("[aria-busy]")) {
    cell.removeAttribute("aria-busy");
  }
  for (const { cell } of waiting) {
    root.querySelector(`.board [value="${cell}"]`)?.setAttribute(
      "aria-busy",
      "true",
    );
  }
}

/** Merges a fragment into the element with its id. Focus and input stay. */
export function mergeFragment(html: string): void {
  const template = document.createElement("template");
  template.innerHTML = html;
  enhance(template.content);
  const fragment = template.content.firstElementChild!;
  const focused = document.activeElement;
  morph(document.getElementById(fragment.id)!, fragment, {
    onBeforeElUpdated(old, next): boolean {
      keepInput(old, next);
      return !old.isEqualNode(next);
    },
  });
  if (focused?.isConnected) return;
  (makeOneTabStop(document) ?? document.getElementById("status"))?.focus();
}

function keepInput(old: HTMLElement, next: HTMLElement): void {
  if (old instanceof HTMLDetailsElement) next.toggleAttribute("open", old.open);
  if (old instanceof HTMLInputElement && next instanceof HTMLInputElement) {
    const isHeld = old.type === "range" && old === document.activeElement;
    if (old.type === "text" || isHeld) next.value = old.value;
    next.checked = old.checked;
  }
}
