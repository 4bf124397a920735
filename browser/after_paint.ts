/** Runs some work once the next frame has been painted. A hidden page paints nothing, so it does not wait. */
export function afterPaint(work: () => void): void {
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}
