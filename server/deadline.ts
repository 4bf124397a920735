/**
 * Waits for some work, but rejects at a deadline. The work is not cancelled.
 */
export function withDeadline<Result>(
  work: Promise<Result>,
  milliseconds: number,
  overdue: () => unknown,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(overdue()), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
