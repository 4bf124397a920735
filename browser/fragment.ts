import morphdom from "morphdom";
import { makeOneTabStop } from "@/browser/board_keys.ts";
import {
  conditions,
  isSoundOn,
  liveVersion,
  outbox,
  presence,
} from "@/browser/signals.ts";
import type { PageChanges } from "@/browser/update.ts";

// The package's typings describe its CommonJS form.
const morph = morphdom as unknown as typeof morphdom.default;

/** Adapts what the server drew to a page whose script runs. */
export function enhance(root: ParentNode): void {
  applyConditions(root);
  makeOneTabStop(root);
}

function applyConditions(root: ParentNode): void {
  const holding = [
    "script",
    "share" in navigator && "share",
    liveVersion.value === undefined && "not-live",
    presence.value,
    ...Object.values(conditions.value),
  ];
  for (const it of root.querySelectorAll<HTMLElement>("[data-if]")) {
    it.hidden = !holding.includes(it.dataset.if);
  }
  const isOn = String(isSoundOn.value ?? false);
  root.querySelector("#sound")?.setAttribute("aria-pressed", isOn);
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

/** Merges each part into the element at its address. Focus and input stay. */
export function mergeParts(parts: PageChanges["parts"]): void {
  const focused = document.activeElement;
  const rows = document.querySelectorAll("#game tr");
  // A radio button that is moved loses its mark to the copy that it replaces.
  const chosen = document.querySelector<HTMLInputElement>(
    "#game [type=radio]:checked",
  );
  const template = document.createElement("template");
  for (const [address, html] of parts) {
    template.innerHTML = html;
    applyConditions(template.content);
    const old = typeof address === "number"
      ? rows[address]
      : document.getElementById(address)!;
    morph(old, template.content.firstElementChild!, {
      onBeforeElUpdated(old, next): boolean {
        keepOwnState(old, next);
        return !old.isEqualNode(next);
      },
    });
  }
  if (chosen?.isConnected) chosen.checked = true;
  const stop = makeOneTabStop(document);
  markBusy(document);
  if (!focused?.isConnected) {
    (stop ?? document.getElementById("status"))?.focus();
  }
}

/**
 * What the player or the script has done to an element is not the server's to
 * undo.
 */
function keepOwnState(old: HTMLElement, next: HTMLElement): void {
  if (next.matches("tr")) {
    // Copied for the whole row at once, so that its unchanged cells compare
    // equal.
    const stops = old.querySelectorAll("button, input");
    next.querySelectorAll("button, input").forEach((it, at) =>
      it.setAttribute("tabindex", stops[at]?.getAttribute("tabindex") ?? "-1")
    );
  }
  if (old instanceof HTMLDetailsElement) next.toggleAttribute("open", old.open);
  if (old instanceof HTMLInputElement && next instanceof HTMLInputElement) {
    const isHeld = old.type === "range" && old === document.activeElement;
    if (old.type === "text" || isHeld) next.value = old.value;
    next.checked = old.checked;
  }
}
