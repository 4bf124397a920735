import type { JSX } from "preact";
import { encode } from "uqr";
import { useTranslator } from "@/components/ui/translator.ts";

/** A link as a QR code. It is black on white in every theme, for cameras. */
export function QrCode({ link }: { link: string }): JSX.Element {
  const { data, size } = encode(link, { border: 4 });
  // Each row is drawn as dashes. Thanks to the border, it starts with a gap.
  const rows = data.map((row, y) => {
    const runs = [...row.map(Number).join("").matchAll(/(0+)(1+)/g)];
    return `M0 ${y + .5}` +
      runs.map(([, gap, line]) => `m${gap.length} 0h${line.length}`).join("");
  });
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={useTranslator()("share.qr")}
      shape-rendering="crispEdges"
      class="mx-auto w-56 max-w-full rounded-xl bg-white forced-color-adjust-none"
    >
      <path d={rows.join("")} stroke="#000" />
    </svg>
  );
}
