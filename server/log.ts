/**
 * Logs a fault as one line of JSON, so that no text can forge a second line.
 * `where` must hold no cookie, invitation token or fleet.
 */
export function logError(where: string, error: unknown): void {
  const frame = error instanceof Error && error.stack?.match(/^ +at (.*)/m);
  console.error(JSON.stringify({
    time: new Date().toISOString(),
    where,
    error: String(error),
    at: frame ? frame[1] : undefined,
  }));
}

/** Runs a step of a task; if it fails, says why on one line and exits. */
export async function orExit<Result>(
  step: () => Result | Promise<Result>,
  lead = "Cannot start",
): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    console.error(`${lead}: ${message.replace(/\s+/g, " ")}`);
    Deno.exit(1);
  }
}
