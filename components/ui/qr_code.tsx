import type { JSX } from "preact";
import { encode } from "uqr";
import { useWords } from "./words.ts";

/**
 * A link for a camera to read. It is dark on white in every theme, as cameras
 * need.
 */
export function QrCode({ link }: { link: string }): JSX.Element {
  const { data, size } = encode(link, { border: 4 });
  const rows = data.map((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map((run) =>
      `M${run.index} ${y + .5}h${run[0].length}`
    ).join("")
  );
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={useWords()("share.qr")}
      shape-rendering="crispEdges"
      class="mx-auto w-56 max-w-full rounded-xl bg-white forced-color-adjust-none"
    >
      <path d={rows.join("")} stroke="#000" />
    </svg>
  );
}
