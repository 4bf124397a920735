import { statSync } from "node:fs";
import { serialize } from "node:v8";
import { type Count, countsOn, MEASURES } from "@/features/admin/store.ts";
import { dayNumber, isoDate } from "@/server/days.ts";
import type { Database } from "@/server/store/database.ts";

const DAYS_SHOWN = 30;

/** What has been played in the last days, from the first with anything to count, and how large the store is. */
export async function statusReport(
  database: Database,
  now: number,
): Promise<string> {
  const days = await Promise.all(
    Array.from({ length: DAYS_SHOWN }, async (_, at) => {
      const day = dayNumber(now) - DAYS_SHOWN + 1 + at;
      return { date: isoDate(day), counts: await countsOn(database, day) };
    }),
  );
  const all = days.flatMap(({ counts }) => counts);
  const first = days.findIndex(({ counts }) => counts.length > 0);
  const shown = days.slice(first < 0 ? -1 : first);
  const kinds = new Set(all.map(({ kind }) => kind).filter(Boolean).sort());

  return [
    table([
      ["Day (UTC)", "Begun", "Finished", "Puzzles", "Rooms", "Rounds"],
      ...shown.map(({ date, counts }) => [date, ...sums(counts, MEASURES)]),
      [`${DAYS_SHOWN} days`, ...sums(all, MEASURES)],
    ]),
    kinds.size === 0 ? "No game was played in those days." : table([
      ["Games", "Begun", "Finished"],
      ...[...kinds].map((kind) => [
        kind,
        ...sums(all.filter((it) => it.kind === kind), ["begun", "finished"]),
      ]),
    ]),
    await sizeText(database),
  ].join("\n\n");
}

function sums(counts: Count[], measures: readonly string[]): number[] {
  return measures.map((measure) =>
    counts.filter((it) => it.measure === measure).reduce(
      (sum, { count }) => sum + count,
      0,
    )
  );
}

function table(rows: (string | number)[][]): string {
  return rows.map(([head, ...cells]) =>
    String(head).padEnd(10) +
    cells.map((it) => String(it).padStart(10)).join("")
  ).join("\n");
}

async function sizeText({ kv, file }: Database): Promise<string> {
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;
  if (file) {
    const sizeOf = (path: string): number =>
      statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    return `Store: ${
      megabytes(sizeOf(file.path) + sizeOf(`${file.path}-wal`))
    } in ${file.path} and its log.`;
  }
  // A remote store does not tell its size, so all of it is read.
  let [keys, bytes] = [0, 0];
  for await (
    const { key, value } of kv.list({ prefix: [] }, { batchSize: 500 })
  ) {
    keys++;
    bytes += serialize([key, value]).length;
  }
  return `Store: about ${megabytes(bytes)} in ${keys} keys.`;
}
