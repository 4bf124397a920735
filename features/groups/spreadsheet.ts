import writeExcelFile from "write-excel-file/universal";
import type { RequestContext } from "@/server/services.ts";
import { defineJob } from "@/server/workers/job.ts";

/** A table to download. Strings stay text, even if they look like formulas. */
export interface Spreadsheet {
  headings: string[];
  rows: (string | number | Date | undefined)[][];
}

/**
 * Answers with a CSV file. Its byte order mark tells Excel that it is UTF-8.
 */
export function csvFile(
  name: string,
  { headings, rows }: Spreadsheet,
): Response {
  const lines = rows.map((row) =>
    row.map((it) =>
      it instanceof Date
        ? it.toISOString()
        : typeof it === "string"
        ? asText(it)
        : it
    ).join()
  );
  return download(
    `\ufeff${[headings.join(), ...lines].join("\r\n")}\r\n`,
    `${name}.csv`,
    "text/csv; charset=utf-8",
  );
}

/** Answers with an Excel workbook. */
export async function workbookFile(
  context: RequestContext,
  name: string,
  sheet: Spreadsheet,
): Promise<Response> {
  return download(
    await context.services.workers.run(context, workbookJob, sheet) as BodyInit,
    `${name}.xlsx`,
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  );
}

/** Writes a workbook, in a worker. */
export const workbookJob = defineJob({
  module: import.meta.url,
  queue: "slow",
  work: workbookBytes,
});

async function workbookBytes(
  { headings, rows }: Spreadsheet,
): Promise<Uint8Array> {
  const workbook = writeExcelFile([
    headings.map((value) => ({ value, fontWeight: "bold" as const })),
    ...rows.map((row) =>
      row.map((value) =>
        value instanceof Date
          ? { type: Date, value, format: "yyyy-mm-dd hh:mm" }
          : typeof value === "string"
          ? { type: String, value: escapeUnderscores(value) }
          : value
      )
    ),
  ], { columns: headings.map((_, at) => ({ width: at === 0 ? 26 : 18 })) });
  return (await workbook.toBlob()).bytes();
}

/** In a workbook, `_x0041_` stands for "A", unless its first underscore is escaped in the same way. */
function escapeUnderscores(text: string): string {
  return text.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
}

function download(body: BodyInit, name: string, type: string): Response {
  return new Response(body, {
    headers: {
      "content-type": type,
      "content-disposition": `attachment; filename="battleship-${name}"`,
    },
  });
}

/**
 * Quotes a CSV field. An apostrophe stops a spreadsheet from reading text that
 * does not start with a letter as a formula, number or date.
 */
function asText(name: string): string {
  const guarded = /^\p{L}/u.test(name) ? name : `'${name}`;
  return `"${guarded.replaceAll('"', '""')}"`;
}
