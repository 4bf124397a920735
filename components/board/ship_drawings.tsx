// Each class of ship from above, bow to the right, at 100 units to a cell.

import type { JSX } from "preact";
import type { Rules, ShipKind } from "@/engine/rules.ts";

type Drawing = (length: number) => JSX.Element;

const DRAWINGS: Record<string, Drawing> = {
  carrier: (length) => (
    <>
      <path
        class="plating"
        d={`M10 24H${length * .18}l20-11H${length * .66}l36 11H${
          length - 30
        }l22 12V64l-22 12H${length * .8}l-18 12H${length * .3}l-26-12H10Z`}
      />
      <path class="runway" d={`M28 50H${length - 26}`} />
      <rect
        class="fitting"
        x={length / 2}
        y="68"
        width={length / 7}
        height="16"
        rx="4"
      />
      <path
        class="fitting"
        d={spaced(length * .34, length * .62, 44).map((x) =>
          `M${x} 31l-14-9v7h-8v4h8v7z`
        ).join("")}
      />
    </>
  ),
  battleship: (length) => (
    <>
      {hull(length, 33)}
      {turret(length * .17, 15, 3, -1)}
      {bridge(length * .28, length * .28, 20)}
      {spaced(length * .63, length * .8, 58).map((x) => turret(x, 15, 3, 1))}
    </>
  ),
  cruiser: (length) => (
    <>
      {hull(length, 27)}
      {turret(length * .19, 13, 2, -1)}
      {bridge(length * .3, length * .32, 16)}
      {turret(length * .72, 13, 2, 1)}
    </>
  ),
  frigate: (length) => (
    <>
      {hull(length, 24)}
      <circle class="fitting" cx="38" cy="50" r="16" />
      <path class="barrel" d="M32 43v14m12-14v14m0-7H32" />
      {bridge(length * .28, length * .34, 14)}
      {turret(length * .74, 10, 1, 1)}
    </>
  ),
  destroyer: (length) => (
    <>
      {hull(length, 22)}
      {bridge(length * .19, length * .33, 12)}
      {turret(length * .65, 11, 1, 1)}
    </>
  ),
  minesweeper: (length) => (
    <>
      {hull(length, 26)}
      <path class="barrel" d="M44 40L6 16m38 44L6 84" />
      <rect class="fitting" x="38" y="36" width="18" height="28" rx="4" />
      {bridge(length * .42, length * .3, 14)}
    </>
  ),
  submarine: (length) => (
    <>
      <path
        class="plating"
        d={`M10 34l26 10Q${length * .3} 28 ${length / 2} 28H${
          length - 50
        }q42 0 42 22t-42 22H${length / 2}Q${length * .3} 72 36 56L10 66Z`}
      />
      <path class="barrel" d={`M${length * .69} 20v60`} />
      <rect
        class="fitting"
        x={length * .57}
        y="40"
        width={length * .2}
        height="20"
        rx="10"
      />
      <path class="runway" d={`M${length * .24} 50H${length * .52}`} />
    </>
  ),
  // It is round, so that it is not taken for the end of a longer ship.
  boat: () => (
    <>
      <circle class="plating" cx="50" cy="50" r="30" />
      <circle class="fitting" cx="50" cy="50" r="14" />
    </>
  ),
};

/** The id by which a page uses a ship's drawing. */
export function drawingId({ name, length }: Omit<ShipKind, "ship">): string {
  return `${name}${length}`;
}

/** The drawings of these rules' ships, once for a page. */
export function ShipDrawings({ rules }: { rules: Rules[] }): JSX.Element {
  const kinds = new Map(
    rules.flatMap(({ fleet }) => fleet).map((it) => [drawingId(it), it]),
  );
  return (
    <svg class="absolute size-0" aria-hidden="true">
      {[...kinds].map(([id, kind]) => (
        <g id={id}>
          <ShipShapes kind={kind} />
        </g>
      ))}
    </svg>
  );
}

/** One ship's drawing, with the breach that shows once it is a wreck. */
export function ShipShapes(
  { kind: { name, length } }: { kind: ShipKind },
): JSX.Element {
  return (
    <>
      {(DRAWINGS[name] ?? DRAWINGS.cruiser)(length * 100)}
      <path class="breach" d={`M${length * 47} 14l14 22-20 14 20 16-14 20`} />
    </>
  );
}

function hull(length: number, halfBeam: number): JSX.Element {
  const [port, starboard, shoulder] = [
    50 - halfBeam,
    50 + halfBeam,
    Math.round(length * .66),
  ];
  const bow = Math.round(length * .9);
  return (
    <path
      class="plating"
      d={`M22 ${port}H${shoulder}Q${bow} ${port + 2} ${length - 6} 50Q${bow} ${
        starboard - 2
      } ${shoulder} ${starboard}H22q-14 0-14-14V${port + 14}q0-14 14-14Z`}
    />
  );
}

function bridge(from: number, length: number, halfWidth: number): JSX.Element {
  const [x, width] = [from, length].map(Math.round);
  return (
    <>
      <rect
        class="fitting"
        x={x}
        y={50 - halfWidth}
        width={width}
        height={2 * halfWidth}
        rx="9"
      />
      {spaced(x + 24, x + width - 40, 30).map((at) => (
        <circle class="funnel" cx={at} cy="50" r="7" />
      ))}
      <rect
        class="funnel"
        x={x + width - 22}
        y="41"
        width="12"
        height="18"
        rx="3"
      />
    </>
  );
}

function turret(
  at: number,
  radius: number,
  guns: number,
  facing: 1 | -1,
): JSX.Element {
  const x = Math.round(at);
  const barrels = Array.from(
    { length: guns },
    (_, gun) => `M${x} ${50 + (gun - (guns - 1) / 2) * 8}h${facing * 34}`,
  );
  return (
    <>
      <path class="barrel" d={barrels.join("")} />
      <circle class="fitting" cx={x} cy="50" r={radius} />
    </>
  );
}

/** Positions from `from` to `to`, `gap` apart. */
function spaced(from: number, to: number, gap: number): number[] {
  return Array.from(
    { length: Math.floor((to - from) / gap) + 1 },
    (_, index) => Math.round(from + index * gap),
  );
}
