/**
 * Runs an action on localStorage. Returns undefined if the browser blocks
 * storage, in which case merely reading `localStorage` throws.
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
