import writeExcelFile from "write-excel-file/universal";
import { wallClock } from "../../server/days.ts";
import type { RequestState } from "../../server/http/context.ts";
import { distinctNames } from "./entries.ts";
import type { Entry } from "./format.ts";

/**
 * Results as a workbook, which every spreadsheet opens alike. Times are the
 * owner's own.
 */
export function resultsWorkbook(
  { t, timeZone }: RequestState,
  entries: Entry[],
): Promise<Blob> {
  const names = distinctNames(t, entries);
  const headings = (["name", "shots", "finished"] as const).map((it) => ({
    value: t(`column.${it}`),
    fontWeight: "bold" as const,
  }));
  const rows = entries.map(({ shots, finished }, at) => [
    { type: String, value: names[at] },
    shots ?? t("daily.gaveUp"),
    {
      type: Date,
      value: new Date(wallClock(finished, timeZone)),
      format: "yyyy-mm-dd hh:mm",
    },
  ]);
  return writeExcelFile([headings, ...rows], {
    columns: [{ width: 26 }, { width: 12 }, { width: 18 }],
  }).toBlob();
}
