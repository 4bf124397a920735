// What the player has chosen and not yet fired: a weapon, the square under the
// sight, and a volley's ticks. It lives in one signal. The page only shows it,
// and is drawn again after every update, so no answer can wipe it.

import { signal } from "@preact/signals";
import { outbox, status } from "@/browser/signals.ts";
import type { Status } from "@/browser/update.ts";
import { cellNamed } from "@/engine/cell.ts";
import { cellsCovered } from "@/engine/match/weapons.ts";
import { type Weapon, WEAPONS } from "@/engine/shot.ts";

/** The next turn, as far as the player has made it up. */
export interface Choice {
  /** On one device, whose choice it is. */
  side?: string;
  weapon?: Weapon;
  sight?: string;
  ticks: readonly string[];
}

type Square = HTMLButtonElement | HTMLInputElement;

export const choice = signal<Choice>({ ticks: [] });

/** Changes part of the choice, and says in the status what the next press does. */
export function choose(change: Partial<Choice>): void {
  choice.value = { ...choice.peek(), ...change };
  if (!change.ticks) status.value = choicePrompt() ?? weaponPrompt();
}

export function clearChoice(): void {
  choice.value = { side: choice.peek().side, ticks: [] };
}

/** Takes over what was chosen on the page before its script had loaded. */
export function adoptChoice(): void {
  choice.value = {
    side: sideToFire(),
    weapon: WEAPONS.find((it) => weaponButton(it)?.checked),
    sight: squares(".aimed")[0]?.value,
    ticks: squares(":checked").map(({ value }) => value),
  };
}

/** Drops only what the game no longer allows, and draws the rest again. */
export function reviseChoice(): void {
  const { side, weapon, sight, ticks } = choice.peek();
  const open = sight || ticks.length > 0 ? openSquares() : [];
  const isVoid = side !== sideToFire() ||
    (weapon ? !weaponButton(weapon) : !!sight && !open.includes(sight));
  choice.value = isVoid
    ? { side: sideToFire(), ticks: [] }
    : { side, weapon, sight, ticks: ticks.filter((it) => open.includes(it)) };
}

/** Shows the choice on the board and on the weapons. It runs as a signal effect. */
export function drawChoice(): void {
  const { weapon, sight, ticks } = choice.value;
  const covered = coveredSquares();
  const affected = sight ? "*" : ":is(.aimed, .covered, input)";
  for (const square of squares(affected)) {
    square.classList.toggle("aimed", square.value === sight);
    square.classList.toggle("covered", covered.includes(square.value));
    if ("checked" in square) square.checked = ticks.includes(square.value);
  }
  // A weapon that is on its way has spent the charge, though the page still shows it.
  const isSpent = outbox.value.some(({ body }) => body?.has("weapon"));
  for (const name of ["", ...WEAPONS] as const) {
    const button = weaponButton(name);
    if (!button) continue;
    button.checked = name === (weapon ?? "");
    button.disabled = isSpent;
  }
}

/** The status that asks for the next press, while a weapon or a square is chosen. */
export function choicePrompt(): Status | undefined {
  const { weapon, sight } = choice.peek();
  if (!sight) return weapon && weaponPrompt();
  const words =
    document.querySelector<HTMLElement>("#fire [name=fire]")!.dataset;
  const { row, name } = labelOf(sight);
  if (!weapon) return { headline: name, detail: words.again! };
  const covered = coveredSquares();
  return {
    headline: weaponButton(weapon)!.dataset.aimed!.replace(
      "{}",
      weapon === "torpedo" ? row : name,
    ),
    detail: covered.length > 0 ? words.again! : words.nothingLeft!,
    aside: covered.map((it) => labelOf(it).name).join(", "),
  };
}

function weaponPrompt(): Status | undefined {
  const button = weaponButton(choice.peek().weapon ?? "");
  return button
    ? {
      headline: button.labels![0].textContent.trim(),
      detail: button.dataset.prompt!,
    }
    : undefined;
}

function coveredSquares(): string[] {
  const { weapon, sight } = choice.peek();
  if (!weapon || !sight) return [];
  const size = Math.sqrt(squares().length);
  const rocks = squares(".rock").map(({ value }) => value);
  return cellsCovered(
    { size, rocks },
    openSquares(),
    weapon,
    cellNamed(sight, size),
  );
}

/** A square's name in the page's own letters. */
function labelOf(square: string): { row: string; name: string } {
  const [button] = squares(`[value="${square}"]`);
  const row = button.closest("tr")!.cells[0].textContent;
  return { row, name: row + square.slice(1) };
}

function squares(filter = "*"): Square[] {
  const selector = `#fire .board :is(button, input):is(${filter})`;
  return [...document.querySelectorAll<Square>(selector)];
}

function openSquares(): string[] {
  return squares("[name]").map(({ value }) => value);
}

function weaponButton(weapon: Weapon | ""): HTMLInputElement | null {
  return document.querySelector(`#weapons [type=radio][value="${weapon}"]`);
}

function sideToFire(): string | undefined {
  return document.querySelector<HTMLInputElement>("#fire [name=side]")?.value;
}
