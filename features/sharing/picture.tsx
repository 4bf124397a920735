import type { JSX } from "preact";
import { ShipShapes } from "@/components/board/ship_drawings.tsx";
import { cellNamed } from "@/engine/cell.ts";
import type { SideView, View } from "@/engine/match/project.ts";
import { isHunt } from "@/engine/match/turns.ts";
import type { Rules } from "@/engine/rules.ts";

const [WIDTH, HEIGHT, SEA] = [1200, 630, 540];
const BURST =
  "M50 5l9 25 23-13-11 24 24 9-24 10 12 23-24-12-9 24-9-24-24 12 12-23-24-10 25-9-13-24 24 13z";

// The PNG renderer has no CSS variables, so the theme's colours are repeated.
const STYLE = `
.afloat .plating{fill:#a9bac9}.afloat .fitting{fill:#e3ebf1}.afloat .funnel{fill:#33495d}.afloat{stroke:#33495d}
.afloat .breach{stroke:none}.wreck{fill:#45b78c;stroke:#0b3d33}.breach{fill:none;stroke-width:6}`;

/**
 * A watched game as a picture for chat apps. It has no text, so it needs no
 * font.
 */
export function BoardPicture(
  { view: { terms, you, them } }: { view: View },
): JSX.Element {
  const seas = isHunt(terms) ? [[you, them]] : [[you, them], [them, you]];
  const gap = (WIDTH - seas.length * SEA) / (seas.length + 1);
  return (
    <svg xmlns="http://www.w3.org/2000/svg" width={WIDTH} height={HEIGHT}>
      <style>{STYLE}</style>
      <radialGradient id="water" cx=".25" cy=".1" r="1.2">
        <stop stop-color="#1b79b8" />
        <stop offset="1" stop-color="#0a3363" />
      </radialGradient>
      <rect width={WIDTH} height={HEIGHT} fill="#07131f" />
      {seas.map(([hunter, hider], index) => (
        <g
          transform={`translate(${gap + index * (SEA + gap)} ${
            (HEIGHT - SEA) / 2
          }) scale(${SEA / terms.rules.size / 100})`}
        >
          <Sea rules={terms.rules} hunter={hunter} hider={hider} />
        </g>
      ))}
    </svg>
  );
}

function Sea(
  { rules, hunter, hider }: { rules: Rules; hunter: SideView; hider: SideView },
): JSX.Element {
  const side = rules.size * 100;
  const at = (cell: string): string => {
    const { x, y } = cellNamed(cell, rules.size);
    return `translate(${x * 100} ${y * 100})`;
  };
  const wrecked = hider.fleet.flatMap(({ sunk, cells = [] }) =>
    sunk ? cells : []
  );
  const grid = Array.from(
    { length: rules.size - 1 },
    (_, line) => `M${line + 1}00 0V${side}M0 ${line + 1}00H${side}`,
  );
  return (
    <>
      <rect width={side} height={side} rx="24" fill="url(#water)" />
      <path d={grid.join("")} stroke="#fff" stroke-width="2" opacity=".15" />
      {hider.fleet.map(({ cells, sunk }, index) =>
        cells && (
          <g
            class={sunk ? "wreck" : "afloat"}
            stroke-width="3"
            transform={at(cells[0]) +
              (cells[0][0] === cells.at(-1)![0] ? "" : " rotate(90 50 50)")}
          >
            <ShipShapes kind={rules.fleet[index]} />
          </g>
        )
      )}
      {hunter.shots.filter(({ cell }) => !wrecked.includes(cell)).map((
        { cell, result },
      ) =>
        result === "miss"
          ? (
            <circle
              transform={at(cell)}
              cx="50"
              cy="50"
              r="12"
              fill="#ff9a90"
            />
          )
          : <path transform={at(cell)} d={BURST} fill="#3ee895" />
      )}
    </>
  );
}
