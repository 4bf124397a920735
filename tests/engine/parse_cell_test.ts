import assert from "node:assert/strict";
import * as fc from "fast-check";
import { formatCell, parseCell } from "@/engine/mod.ts";

const read = (text: string, size = 10) => {
  const parsed = parseCell(text, size);
  return parsed.ok ? formatCell(parsed.cell) : parsed.problem;
};

const READINGS = {
  A1: ["a1", "A01", "1a", "ａ１", "а1", "Α1"],
  A10: ["A10", "10a", "a 10", "A１０"],
  B7: [
    ...[" b-7 ", "7b", "b,7", "B.7", "b7.", "(B7)", "“B7”", "'b7'", "B – 7"],
    ...["B\u00a07", "\u200bB7\n", "\ufeffB7", "B٧", "B۷", "B७", "В7", "7, b"],
    ...["row B, column 7", "**B7**", "B7!", "ｂー７", "B/7"],
  ],
  I3: ["ı3", "İ3"],
  J10: ["J10", "j 10"],
  empty: ["", "  "],
  no_column: ["a", "B-"],
  no_row: ["7", "11", "2,7"],
  row_off_board: ["K1", "z9"],
  column_off_board: ["A0", "A11", "A100", "A00"],
  several_cells: ["A1 A2", "a1,b2", "A1A2", "1a 2b"],
  unreadable: [
    ...["<b>", "AA1", "A 1 0", "A1.5", "A1O", "-1A", ".5A", "A1⁰", "A+1", "Б7"],
    ...["A1\0", "💥", "?", "a".repeat(5000), "A1 A"],
  ],
};

for (const [expected, texts] of Object.entries(READINGS)) {
  Deno.test(`typed cells that read as ${expected}`, () => {
    for (const text of texts) assert.equal(read(text), expected, text);
  });
}

Deno.test("the letter is the row and the number is the column", () => {
  assert.deepEqual(parseCell("C5", 10), { ok: true, cell: { x: 4, y: 2 } });
});

Deno.test("a message names the cause and this board's range", () => {
  assert.deepEqual(parseCell("I1", 8), {
    ok: false,
    problem: "row_off_board",
    message: "There is no row I. Use A1 to H8.",
  });
});

Deno.test("every cell survives formatting and any ordinary decoration", () => {
  const index = fc.integer({ min: 0, max: 25 });
  const gap = fc.constantFrom("", " ", "-", ", ", ":", "\t");
  fc.assert(
    fc.property(index, index, gap, fc.boolean(), (x, y, gap, swap) => {
      const name = formatCell({ x, y });
      const parts = [name[0].toLowerCase(), name.slice(1)];
      const typed = ` ${(swap ? parts.reverse() : parts).join(gap)} `;
      assert.equal(read(name, 26), name);
      assert.equal(read(typed, 26), name);
    }),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("any text gives a cell of the board, or a message without markup", () => {
  const unit = fc.oneof(
    fc.constantFrom(..."abjK0179 -.<"),
    fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 5 }), (text) => {
      const parsed = parseCell(text, 10);
      if (parsed.ok) assert.match(formatCell(parsed.cell), /^[A-J]([1-9]|10)$/);
      else assert.match(parsed.message, /^[\w .]+ Use A1 to J10\.$/);
    }),
    { seed: 2, numRuns: 3000 },
  );
});
