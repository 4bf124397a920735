/** The mean of at least two values, and its standard error. */
export function meanWithError(
  values: readonly number[],
): { mean: number; error: number } {
  const count = values.length;
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares / (count - 1) / count) };
}

/** Such as "43.86 ± 0.04". */
export function meanText(values: readonly number[]): string {
  const { mean, error } = meanWithError(values);
  return `${mean.toFixed(2)} ± ${error.toFixed(2)}`;
}
