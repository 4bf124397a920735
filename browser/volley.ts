// In Salvo, squares are ticked and then fired at together.

function tickedCount(): number {
  return document.querySelectorAll("#fire :checked").length;
}

/** Stops a click that would tick one square too many, or that would fire at none. */
export function limitVolley(event: MouseEvent): void {
  const fire = document.getElementById("volley");
  const target = event.target as Element;
  if (!fire) return;
  const isTooMany = target.matches("#fire :checked") &&
    tickedCount() > Number(fire.dataset.size);
  // The second of two presses finds nothing ticked. Its refusal would replace the result.
  if (isTooMany || fire.contains(target) && tickedCount() === 0) {
    event.preventDefault();
  }
}
