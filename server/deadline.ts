/**
 * The result of some work, unless it is overdue first. The work itself goes on.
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
