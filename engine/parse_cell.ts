import { type Cell, findCell, formatCell } from "./cell.ts";

/** Why a text is not one cell of the board. */
export type CellProblem =
  | "empty"
  | "no_row"
  | "no_column"
  | "row_off_board"
  | "column_off_board"
  | "several_cells"
  | "unreadable";

/** A cell, or the reason why there is none with a message for the player. */
export type ParsedCell =
  | { ok: true; cell: Cell }
  | { ok: false; problem: CellProblem; message: string };

// Cyrillic and Greek capitals that look the same as a row's letter.
const LOOKALIKES = "АВСЕНІЈΑΒΕΗΙ";
const LATIN_TWINS = "ABCEHIJABEHI";

// A mark before a leading digit is a sign or a decimal point, as in "-1A".
const SEPARATORS = /(?!^.\d)[\s\p{Pd}−ー.,:;/_·・、。،]+/gu;
const WRAPPING = /^[\s\p{Ps}\p{Pi}"'`*„]+|[\s\p{Pe}\p{Pf}"'`*“.,;!?。]+$/gu;
const LABELLED = /^ROW ?([A-Z]) ?COL(?:UMN)? ?(\d+)$/;
const LONGEST_TEXT = 100;

/**
 * Reads one cell as people type it: any case, either order, with separators,
 * quotes, full-width forms or another script's digits. It never guesses.
 */
export function parseCell(text: string, size: number): ParsedCell {
  const exact = findCell(text, size);
  if (exact) return { ok: true, cell: exact };

  const refuse = (problem: CellProblem, cause: string): ParsedCell => {
    const last = formatCell({ x: size - 1, y: size - 1 });
    return { ok: false, problem, message: `${cause} Use A1 to ${last}.` };
  };
  if (text.trim().length > LONGEST_TEXT) {
    return refuse("unreadable", "That is too long to be a cell.");
  }
  const plain = toPlainText(text);
  if (text.trim() === "") return refuse("empty", "No cell was given.");
  if (/^[A-Z]$/.test(plain)) {
    return refuse("no_column", `${plain} needs a column number.`);
  }
  if (/^\d+( \d+)?$/.test(plain)) {
    return refuse("no_row", `${plain} needs a row letter.`);
  }
  if (/^(([A-Z] ?\d+ ?){2,}|(\d+ ?[A-Z] ?){2,})$/.test(plain)) {
    return refuse("several_cells", "That is more than one cell.");
  }
  // In "A1⁰" the raised digit may be a footnote mark, and not part of A10.
  const mixesDigits = /\p{Nd}\p{No}/u.test(text);
  if (mixesDigits || !/^([A-Z] ?\d+|\d+ ?[A-Z])$/.test(plain)) {
    return refuse("unreadable", "A cell is one letter and one number.");
  }

  const letter = plain.replace(/[^A-Z]/g, "");
  const digits = plain.replace(/\D/g, "");
  const cell = { x: Number(digits) - 1, y: letter.charCodeAt(0) - 65 };
  if (cell.y >= size) {
    return refuse("row_off_board", `There is no row ${letter}.`);
  }
  if (cell.x < 0 || cell.x >= size) {
    return refuse("column_off_board", `There is no column ${digits}.`);
  }
  return { ok: true, cell };
}

function toPlainText(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toUpperCase()
    .replace(/\p{L}/gu, (it) => LATIN_TWINS[LOOKALIKES.indexOf(it)] ?? it)
    .replace(/\p{Nd}/gu, digitValue)
    .replace(WRAPPING, "")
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
