/** The values of an `Accept…` header that are acceptable, best first. */
export function preferences(header: string | null): string[] {
  return (header ?? "").toLowerCase().split(",")
    .map((part) => ({
      value: part.split(";")[0].trim(),
      weight: Number(part.match(/;\s*q\s*=\s*([\d.]+)/)?.[1] ?? 1),
    }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ value }) => value);
}
