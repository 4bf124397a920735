/**
 * Uses the browser's storage. One that is set to keep nothing throws at its
 * very mention.
 */
export function withStorage<Result>(
  action: (storage: Storage) => Result,
): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}
