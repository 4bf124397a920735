import { forgetParts } from "@/browser/outbox.ts";
import { status } from "@/browser/signals.ts";

/** With "Tap twice to fire" on, puts the sight on a cell. Returns false if it was there already, so that this tap fires. */
export function onlyAims(form: HTMLFormElement, cell: string): boolean {
  const field = form.querySelector<HTMLInputElement>("[name=aimed]");
  // The server draws a weapon's first tap, because only it knows the rules.
  if (!field || new FormData(form).get("weapon")) return false;
  const button = form.querySelector(`[value="${cell}"][name=target]`);
  const isSecondTap = !!button?.classList.contains("aimed");
  form.querySelector(".aimed")?.classList.remove("aimed");
  if (isSecondTap) return false;
  button?.classList.add("aimed");
  status.value = {
    headline: button?.getAttribute("aria-label") ?? cell,
    detail: field.dataset.prompt!,
  };
  return true;
}

/** When another weapon is chosen, takes the sight away and says what the new one does. */
export function changeWeapon({ target }: Event): void {
  const { form, dataset, labels } = target as HTMLInputElement;
  if (!form || !(target as Element).matches("[type=radio][name=weapon]")) {
    return;
  }
  for (const cell of form.querySelectorAll(".aimed, .covered")) {
    cell.classList.remove("aimed", "covered");
  }
  document.querySelector<HTMLInputElement>("[name=previewed]")!.value = "";
  // The page no longer matches what the server last sent.
  forgetParts();
  status.value = {
    headline: labels![0].textContent!.trim(),
    detail: dataset.prompt!,
  };
}
