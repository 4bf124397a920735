/** As `AbortSignal.timeout`, which Safari 15 and Chrome 99 lack. */
export function timeout(milliseconds: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}
