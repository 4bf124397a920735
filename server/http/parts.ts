// A page's changing fragment as a list of parts, so that a browser is sent only
// those that it lacks. A part is a row of a table, or an outermost element that
// has an id and holds no row. What is left round them is the frame.
// browser/fragment.ts is the other side. This reads Preact's output, not any
// HTML, and no table may hold another. A fragment with no row is one part.

import { crc32 } from "node:zlib";
import type { PageChanges } from "@/browser/update.ts";

const TAG = /<(\/?)([\w-]+)((?:[^>"]|"[^"]*")*)>/g;
const ID = /^(?:[^"]|"[^"]*")*? id="([^"]*)"/;
const VOID =
  /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;

/**
 * Where a part is in the HTML. Its address is an element's id or a row number.
 */
interface Span {
  address: string | number;
  start: number;
  end: number;
}

/**
 * The parts of this HTML that a browser with these checksums lacks. If the
 * frame round the parts has changed, the whole fragment is sent.
 */
export function changesTo(
  html: string,
  heldChecksums: string | null,
): PageChanges {
  const spans = findParts(html);
  const texts = spans.map(({ start, end }) => html.slice(start, end));
  const frame =
    spans.map(({ address, start }, at) =>
      html.slice(spans[at - 1]?.end ?? 0, start) + address
    ).join("") + html.slice(spans.at(-1)?.end);
  const checksums = [frame, ...texts].map((text) => crc32(text).toString(36));
  const held = heldChecksums?.split(" ") ?? [];
  const parts: PageChanges["parts"] = held[0] === checksums[0]
    ? spans.flatMap(({ address }, at) =>
      held[at + 1] === checksums[at + 1] ? [] : [[address, texts[at]]]
    )
    : [["game", html]];
  return { parts, checksums: checksums.join(" ") };
}

function findParts(html: string): Span[] {
  const spans: Span[] = [];
  const open: { id?: string; start: number; rowsBefore: number }[] = [];
  let rows = 0;
  TAG.lastIndex = 0;
  for (let tag; (tag = TAG.exec(html));) {
    const [, isClosing, name, attributes] = tag;
    if (name === "tr") {
      TAG.lastIndex = html.indexOf("</tr>", tag.index) + "</tr>".length;
      spans.push({ address: rows++, start: tag.index, end: TAG.lastIndex });
      continue;
    }
    if (!isClosing) {
      open.push({
        id: attributes.match(ID)?.[1],
        start: tag.index,
        rowsBefore: rows,
      });
    }
    if (!isClosing && !VOID.test(name) && !attributes.endsWith("/")) continue;
    const { id, start, rowsBefore } = open.pop()!;
    if (!id || rows > rowsBefore) continue;
    while (spans.length > 0 && spans.at(-1)!.start > start) spans.pop();
    spans.push({ address: id, start, end: TAG.lastIndex });
  }
  return spans;
}
