// Russian boards label their rows with Cyrillic letters, and a class's may have
// axes. This converts typed cells to the Latin row letters that the engine uses.

import * as v from "valibot";
import { formatCell, isOnBoard, MAX_SIZE, rowLetter } from "@/engine/cell.ts";
import type { RequestState } from "@/server/http/context.ts";
import {
  type Fields,
  firstText,
  readFields,
  wholeNumber,
} from "@/server/http/fields.ts";
import { Refusal } from "@/server/refusal.ts";

const LONE_LETTER = /(?<!\p{L})\p{L}(?!\p{L})/gu;
// A Latin keyboard has these, which look just like the Cyrillic ones.
const LATIN_LOOKALIKES = "ABEKM";
const CYRILLIC_TWINS = "АВЕКМ";

/** The field by which a page with axes says the size of its board. */
const AxesField = v.object({ axes: wholeNumber(1, MAX_SIZE) });

/**
 * The request's form with its cells in Latin letters. If Fire was pressed, what
 * was typed joins the `target`. A page sends its own row letters in `rows`.
 */
export function withEngineCells({ form, t }: RequestState): Fields {
  const { axes } = readFields(AxesField, form);
  if (axes) {
    return { ...form, target: fromPair(firstText(form, "target") ?? "", axes) };
  }
  const isFromField = "rows" in form;
  const rows = firstText(form, "rows") ?? t("board.rows");
  const inLatin = (name: string, isTyped: boolean): Fields[string] =>
    mapTexts(form[name], (text) => toLatin(text, rows, isTyped));
  const converted = { ...form };
  if ("target" in form) converted.target = inLatin("target", false);
  if ("fire" in form) {
    const typed = isTyping(form) ? inLatin("typed", isFromField) : [];
    const targets = [converted.target ?? [], typed].flat();
    converted.target = targets.length > 0 ? targets : "";
  }
  // Text may be left in `at` when a cell or another button is pressed.
  if ("at" in form && !form.cell && (form.action ?? "place") === "place") {
    converted.at = inLatin("at", isFromField);
  }
  return converted;
}

/** Whether a form fires at squares that were typed. */
export function isTyping(form: Fields): boolean {
  return "fire" in form && !!firstText(form, "typed")?.trim();
}

/** The cell at a typed pair such as "(3, 4)", counted from 1 at the bottom left. */
function fromPair(text: string, size: number): string {
  const pair = text.normalize("NFKC").trim().replace(/^\((.*)\)$/, "$1").trim();
  const [, x, y] =
    pair.match(/^(\d{1,3})(?:\s*[,;]\s*|\s+)(\d{1,3})$/)?.map(Number) ?? [];
  if (x === undefined) throw new Refusal({ reason: "invalid_cell.pair" });
  if (!isOnBoard({ x: x - 1, y: size - y }, size)) {
    throw new Refusal({ reason: "invalid_cell.pair_off_board", x, y, size });
  }
  return formatCell({ x: x - 1, y: size - y });
}

function mapTexts(
  value: Fields[string],
  change: (text: string) => string,
): Fields[string] {
  const one = (it: FormDataEntryValue): FormDataEntryValue =>
    typeof it === "string" ? change(it) : it;
  return Array.isArray(value) ? value.map(one) : one(value);
}

/**
 * Cells on a page with these row letters, in Latin ones. A Latin letter stays as
 * it is unless it was typed, because a clicked cell is in Latin letters already.
 */
export function toLatin(text: string, rows: string, isTyped: boolean): string {
  if (rows[0] === rowLetter(0)) return text;
  return text.normalize("NFC").replace(LONE_LETTER, (typed) => {
    const letter = typed.normalize("NFKC").toUpperCase();
    if (!isTyped && /[A-Z]/.test(letter)) return letter;
    const y = rows.indexOf(
      CYRILLIC_TWINS[LATIN_LOOKALIKES.indexOf(letter)] ?? letter,
    );
    if (y < 0) {
      throw new Refusal({ reason: "invalid_cell.foreign_row", letter });
    }
    return rowLetter(y);
  });
}
