// Turns presses on the form `#fire` into a choice, and a confirmed choice into
// a request. That form is the sea, the weapons, the typed squares and Fire.

import { batch } from "@preact/signals";
import { makeOneTabStop } from "@/browser/board_keys.ts";
import { choice, choose, clearChoice, reviseChoice } from "@/browser/choice.ts";
import {
  emptyUntilRefused,
  fieldsOf,
  post,
  sendForm,
} from "@/browser/forms.ts";
import { outbox, status } from "@/browser/signals.ts";
import { isSameAim } from "@/engine/match/weapons.ts";
import { WEAPONS } from "@/engine/shot.ts";

// The second click of a double click on a weapon's square is not another shot.
const DOUBLE_CLICK_MS = 500;

let lastWeaponPress = { square: "", at: -Infinity };

/** A press on a square. It only aims, if a weapon or "Tap twice" needs a second one. */
export function pressSquare(
  { form, name, value: square }: HTMLButtonElement,
): void {
  // On the page of odds, a press makes a mark and not a shot.
  if (name === "cell") return sendForm(form!, { cell: square }, [square]);
  const { weapon, sight = "" } = choice.peek();
  const isEcho = square === lastWeaponPress.square &&
    performance.now() - lastWeaponPress.at < DOUBLE_CLICK_MS;
  if (!weapon && (isOnItsWay(square) || isEcho)) return;
  const needsTwo = weapon || form!.elements.namedItem("aimed");
  if (needsTwo && !isSameAim(weapon, sight, square)) {
    return choose({ sight: square });
  }
  if (weapon) lastWeaponPress = { square, at: performance.now() };
  fire(form!, [square]);
}

/** Handles a submit of the form `#fire`, and says whether it was one. */
export function submitFire(event: SubmitEvent): boolean {
  const form = event.target as HTMLFormElement;
  if (!form.matches("#fire") || !event.submitter) return false;
  event.preventDefault();
  if (event.submitter.closest(".board")) {
    pressSquare(event.submitter as HTMLButtonElement);
    return true;
  }
  const field = document.querySelector<HTMLInputElement>("[open] [name=typed]");
  const { ticks } = choice.peek();
  // The second of two presses finds nothing, and a refusal would replace the result.
  if (ticks.length > 0 || field?.value.trim()) fire(form, ticks, field);
  return true;
}

/** Handles the clicks on the sea that submit nothing. */
export function clickOnSea(event: MouseEvent): void {
  const square = (event.target as Element).closest<HTMLButtonElement>(
    "#fire .board :is(input, [aria-disabled])",
  );
  if (!square || event.defaultPrevented) return;
  const { weapon, ticks } = choice.peek();
  // A weapon may be aimed at a square that has been fired at.
  if (weapon) return pressSquare(square);
  if (square.matches(".rock")) {
    status.value = { headline: square.getAttribute("aria-label")!, detail: "" };
  }
  if (!square.matches("input:checked")) return;
  const size = Number(document.getElementById("volley")!.dataset.size);
  if (ticks.length >= size || isOnItsWay(square.value)) event.preventDefault();
}

/** Notes a tick, or another weapon. */
export function changeChoice({ target }: Event): void {
  const input = target as HTMLInputElement;
  if (input.matches("#weapons *")) {
    choose({
      weapon: WEAPONS.find((it) => it === input.value),
      sight: undefined,
    });
  } else if (input.matches("#fire .board *")) {
    const others = choice.peek().ticks.filter((it) => it !== input.value);
    choose({ ticks: input.checked ? [...others, input.value] : others });
  }
}

/** Enter on a weapon chooses it and goes back to the sea. It would otherwise submit the form. */
export function enterOnWeapon(event: KeyboardEvent): void {
  const button = event.target as HTMLElement;
  if (event.key !== "Enter" || !button.matches("#weapons *")) return;
  event.preventDefault();
  button.click();
  makeOneTabStop(document)?.focus();
}

function fire(
  form: HTMLFormElement,
  squares: readonly string[],
  field?: HTMLInputElement | null,
): void {
  const chosen = choice.peek();
  const body = fieldsOf(form);
  // These are how a page without script carries its choice.
  for (const name of ["target", "typed", "weapon", "aimed", "previewed"]) {
    body.delete(name);
  }
  for (const square of squares) body.append("target", square);
  if (chosen.weapon) body.set("weapon", chosen.weapon);
  if (field?.value) {
    body.set("fire", "");
    body.set("typed", field.value);
  }
  const refill = emptyUntilRefused(field);
  clearChoice();
  post(form, body, squares, () => {
    refill();
    const { weapon, sight, ticks } = choice.peek();
    if (weapon || sight || ticks.length > 0) return;
    batch(() => {
      choice.value = chosen;
      reviseChoice();
    });
  });
}

function isOnItsWay(square: string): boolean {
  return outbox.peek().some(({ cells }) => cells?.includes(square));
}
