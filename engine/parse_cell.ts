import { type Cell, findCell, formatCell, MAX_SIZE } from "./cell.ts";

/** Why a text is not one cell of the board. */
export type CellProblem =
  | "empty"
  | "no_row"
  | "no_column"
  | "row_off_board"
  | "column_off_board"
  | "several_cells"
  | "too_long"
  | "unreadable";

/** A cell, or the reason why there is none with a message for the player. */
export type ParsedCell =
  | { ok: true; cell: Cell }
  | { ok: false; problem: Exclude<CellProblem, "too_long">; message: string };

// Cyrillic and Greek capitals that look the same as a row's letter.
const LOOKALIKES = "АВСЕНІЈΑΒΕΗΙ";
const LATIN_TWINS = "ABCEHIJABEHI";

// Punctuation before a leading digit is a sign or decimal point, as in "-1A".
const SEPARATORS = /(?!^.\d)[\s\p{Pd}−ー.,:;/_·・、。،]+/gu;
const OPENING = /^[\s\p{Ps}\p{Pi}"'`*„]+/u;
// The lookbehind keeps it from being tried again at each mark of a long run.
const CLOSING =
  /(?<![\s\p{Pe}\p{Pf}"'`*“.,;!?。])[\s\p{Pe}\p{Pf}"'`*“.,;!?。]+$/u;
const LABELLED = /^ROW ?([A-Z]) ?COL(?:UMN)? ?(\d+)$/;
const LONGEST_TEXT = 100;

// The messages of `parseCell`, which are public. `part` is the faulty text.
const CAUSES: Record<CellProblem, (part: string) => string> = {
  empty: () => "No cell was given.",
  no_row: (part) => `${part} needs a row letter.`,
  no_column: (part) => `${part} needs a column number.`,
  row_off_board: (part) => `There is no row ${part}.`,
  column_off_board: (part) => `There is no column ${part}.`,
  several_cells: () => "That is more than one cell.",
  too_long: () => "That is too long to be a cell.",
  unreadable: () => "A cell is one letter and one number.",
};

/**
 * Reads one cell as people type it: any case, either order, with separators,
 * quotes, full-width forms or another script's digits. It never guesses.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { parseCell } from "@/engine/mod.ts";
 *
 * assert.deepEqual(parseCell("5c", 10), { ok: true, cell: { x: 4, y: 2 } });
 * assert.equal(parseCell("A1 A2", 10).ok, false);
 * ```
 */
export function parseCell(text: string, size: number): ParsedCell {
  const read = readCell(text, size);
  if (!("problem" in read)) return { ok: true, cell: read };
  const last = formatCell({ x: size - 1, y: size - 1 });
  return {
    ok: false,
    problem: read.problem === "too_long" ? "unreadable" : read.problem,
    message: `${CAUSES[read.problem](read.part)} Use A1 to ${last}.`,
  };
}

/** As `parseCell`, with the part of the text at fault in place of a message. */
export function readCell(
  text: string,
  size: number,
): Cell | { problem: CellProblem; part: string } {
  const exact = findCell(text, size);
  if (exact) return exact;
  if (text.trim().length > LONGEST_TEXT) {
    return { problem: "too_long", part: "" };
  }
  if (text.trim() === "") return { problem: "empty", part: "" };
  const part = toPlainText(text);
  if (/^[A-Z]$/.test(part)) return { problem: "no_column", part };
  if (/^\d+( \d+)?$/.test(part)) return { problem: "no_row", part };
  if (/^(([A-Z] ?\d+ ?){2,}|(\d+ ?[A-Z] ?){2,})$/.test(part)) {
    return { problem: "several_cells", part };
  }
  // In "A1⁰" the raised digit may be a footnote mark, and not part of A10.
  const mixesDigits = /\p{Nd}\p{No}/u.test(text);
  if (mixesDigits || !/^([A-Z] ?\d+|\d+ ?[A-Z])$/.test(part)) {
    return { problem: "unreadable", part };
  }

  const letter = part.replace(/[^A-Z]/g, "");
  const digits = part.replace(/\D/g, "");
  const cell = { x: Number(digits) - 1, y: letter.charCodeAt(0) - 65 };
  if (cell.y >= size) return { problem: "row_off_board", part: letter };
  if (cell.x < 0 || cell.x >= size) {
    return { problem: "column_off_board", part: digits };
  }
  return cell;
}

/** Splits "A1 B2" into its cells. Any other text is returned unsplit. */
export function splitCells(text: string): string[] {
  const read = readCell(text, MAX_SIZE);
  if (!("problem" in read)) return [text];
  if (read.problem === "empty") return [];
  return read.problem === "several_cells"
    ? read.part.match(
      /^\d/.test(read.part) ? /(?<!\d)\d+ ?[A-Z]/g : /[A-Z] ?\d+/g,
    )!
    : [text];
}

function toPlainText(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toUpperCase()
    .replace(/\p{L}/gu, (it) => LATIN_TWINS[LOOKALIKES.indexOf(it)] ?? it)
    .replace(/\p{Nd}/gu, digitValue)
    .replace(OPENING, "")
    .replace(CLOSING, "")
    .replace(SEPARATORS, " ")
    .trim()
    .replace(LABELLED, "$1$2");
}

/** Unicode keeps each script's digits together, in runs of ten from zero. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0)!;
  let start = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(start - 1))) start--;
  return String((code - start) % 10);
}
