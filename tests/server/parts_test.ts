import assert from "node:assert/strict";
import { changesTo } from "@/server/http/parts.ts";

const page = (row, note = "a", frame = "") =>
  `<div id="game">${frame}<table><tr><td>0</td></tr><tr><td title=">">${row}</td></tr></table><p id="note"><input name="x"><b id="inner">${note}</b></p></div>`;

Deno.test("only the parts that differ are sent, and with another frame the whole", () => {
  const { parts, checksums } = changesTo(page(1), null);
  assert.deepEqual(parts, [["game", page(1)]]);
  assert.deepEqual(changesTo(page(1), checksums).parts, []);
  assert.deepEqual(changesTo(page(2, "b"), checksums).parts, [[
    1,
    '<tr><td title=">">2</td></tr>',
  ], ["note", '<p id="note"><input name="x"><b id="inner">b</b></p>']]);
  assert.equal(changesTo(page(1, "a", "<hr/>"), checksums).parts[0][0], "game");
  assert.equal(changesTo(page(1), "junk").parts[0][0], "game");
});

Deno.test("text in an attribute is never taken for an id", () => {
  const quoting = (text) =>
    page(1, "a", `<p title="Bob id=" class="x">${text}</p>`);
  const { checksums } = changesTo(quoting("a"), null);
  assert.equal(changesTo(quoting("b"), checksums).parts[0][0], "game");
});
