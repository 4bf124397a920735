export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function latencies(times) {
  const [p50, p99] = [0.5, 0.99].map((it) => quantile(times, it).toFixed(2));
  return `p50 ${p50} ms, p99 ${p99} ms`;
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The resident memory of a server's process, in MB. */
export async function megabytes(server) {
  const args = ["-o", "rss=", "-p", String(await server.pid())];
  const { stdout } = await new Deno.Command("ps", { args }).output();
  return Number(new TextDecoder().decode(stdout)) / 1024;
}
