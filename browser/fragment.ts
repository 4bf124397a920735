import morphdom from "morphdom";
import { afterPaint } from "@/browser/after_paint.ts";
import { makeOneTabStop } from "@/browser/board_keys.ts";
import {
  conditions,
  isSoundOn,
  liveVersion,
  outbox,
  presence,
} from "@/browser/signals.ts";
import type { PageChanges } from "@/browser/update.ts";

// The package's types describe its CommonJS build, not the module we import.
const morph = morphdom as unknown as typeof morphdom.default;

/** Turns on the parts of the server's HTML that need script. */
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
  for (const { cells = [], body } of waiting) {
    if (body?.has("target")) {
      root.querySelector("#volley")?.setAttribute("aria-busy", "true");
    }
    for (const cell of cells) {
      root.querySelector(`.board [value="${cell}"]`)?.setAttribute(
        "aria-busy",
        "true",
      );
    }
  }
}

let deferred: PageChanges["parts"] = [];

/** Merges updated parts into the page. The player's own sea waits for a frame, so that their shot is painted first. */
export function mergeParts(parts: PageChanges["parts"]): void {
  mergeDeferred();
  const rows = document.querySelectorAll("#game tr");
  const isInOwnSea = ([address]: PageChanges["parts"][number]): boolean =>
    typeof address === "number" && rows[address].closest(".own") !== null;
  deferred = parts.filter(isInOwnSea);
  merge(parts.filter((it) => !deferred.includes(it)));
  if (deferred.length > 0) afterPaint(mergeDeferred);
}

/** Merges just what lies in one element, ahead of the other parts. */
export function mergeOnly(parts: PageChanges["parts"], id: string): void {
  mergeDeferred();
  const element = document.getElementById(id)!;
  const rows = document.querySelectorAll("#game tr");
  merge(parts.flatMap(([address, html]): PageChanges["parts"] => {
    if (address === "game") return [[id, cutOut(html, id)]];
    const part = typeof address === "number"
      ? rows[address]
      : document.getElementById(address);
    return element.contains(part) ? [[address, html]] : [];
  }));
}

/** One element of a whole game, without what would tell that the game is over. */
function cutOut(game: string, id: string): string {
  const template = document.createElement("template");
  template.innerHTML = game;
  const telling = "#target-waters :is(.banner, .hull:not(.wreck))";
  for (const it of template.content.querySelectorAll(telling)) it.remove();
  return template.content.getElementById(id)!.outerHTML;
}

function mergeDeferred(): void {
  if (deferred.length > 0) merge(deferred.splice(0));
}

/** Keeps focus and typed text. */
function merge(parts: PageChanges["parts"]): void {
  const focused = document.activeElement;
  const rows = document.querySelectorAll("#game tr");
  // Morphing can uncheck a radio button that it moves, so check it again below.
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

/** Copies state that only the browser knows onto the server's new element. */
function keepOwnState(old: HTMLElement, next: HTMLElement): void {
  if (next.matches("tr")) {
    // Copy the row's tab order first, so that unchanged cells compare as equal.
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
