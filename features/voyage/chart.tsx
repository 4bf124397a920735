// Each character's waters are one row, from the bottom up, and the route turns
// at the end of each. The drawing has 100 units for a mission's column and row.
// In a wide window the chart lies on its side, and the rows are columns.

import type { JSX } from "preact";
import { Hull } from "@/components/board/hull.tsx";
import { ShipDrawings } from "@/components/board/ship_drawings.tsx";
import { CrewFace } from "@/components/faces.tsx";
import { Link, useTranslator } from "@/components/ui/mod.ts";
import { RULES } from "@/engine/rules.ts";
import { missionTitle } from "@/features/voyage/attempts.ts";
import {
  characterOf,
  MISSIONS_PER_CHARACTER,
} from "@/features/voyage/missions.ts";
import { Stars } from "@/features/voyage/star_row.tsx";
import type { MissionStanding } from "@/features/voyage/stars.ts";

const WATERS = ["shallows", "reef", "strait", "ice", "cape"] as const;

const LANDMARKS: Record<typeof WATERS[number], string> = {
  shallows: "M6 14l12-9 20 2 14 9-9 11-22 2-13-7z",
  reef: "M4 18l5-8 9 2 2 9-10 4zM26 8l8-4 7 6-4 8-9-2zM42 24l7-6 8 4-2 7-9 1z",
  ice: "M6 28l8-14 7 4 9-15 10 13 6-3 9 15z",
  strait: "M2 6l22-3 30 4-14 6-26-1zM8 28l14-7 24 1 12 7z",
  cape: "M4 29l10-12 8 3 8-9 26 18zM44 1l-6 8h6l-4 7 11-10h-6l4-5z",
};

/** Each water's coast, where the route does not turn in a chart of five rows. */
const COASTS = {
  shallows: "M-9 372l20 6 13 16-5 17-28 17zM190 509l22-15 38 3 26-14 33 2v24z",
  reef: "M309 270l-21 9-11 19 9 18 23 12z",
  strait: "M-9 168l22 10 2 12 14 9-13 12-3 14-22 6z",
  ice: "M309 68l-19 10-14 21 12 20 21 14z",
  cape: "M170-9l24 15 30-2 26 8 30-3 29 14V-9z",
};

/** The missions as stops on a route through five waters, with the player's ship at the furthest. */
export function Chart(
  { missions, chosen }: { missions: MissionStanding[]; chosen: number },
): JSX.Element {
  const t = useTranslator();
  const reached = missions.filter(({ open }) => open).length;
  // Missions after the fifteenth lie in further rows of the last waters.
  const rows = Array.from(
    { length: Math.ceil(missions.length / MISSIONS_PER_CHARACTER) },
    (_, at) => WATERS[at] ?? "cape",
  );
  const routes = (
    <>
      {WATERS.map((name) => <path d={COASTS[name]} class={`coast ${name}`} />)}
      <path
        d={route(missions.length, rows.length)}
        class="route"
        stroke="#fff8"
      />
      <path d={route(reached, rows.length)} class="route" stroke="#ffc24b" />
    </>
  );
  const drawing = {
    preserveAspectRatio: "none",
    "aria-hidden": true,
  };
  const length = rows.length * 100;
  return (
    <nav aria-label={t("voyage.chart")} class="sea-chart">
      <ShipDrawings rules={[RULES.classic]} />
      <svg
        viewBox={`0 0 300 ${length}`}
        class="routes vast:hidden"
        {...drawing}
      >
        {routes}
      </svg>
      <svg
        viewBox={`0 0 ${length} 300`}
        class="routes hidden vast:block"
        {...drawing}
      >
        <g transform={`matrix(0 -1 -1 0 ${length} 300)`}>{routes}</g>
      </svg>
      {rows.map((name, at) => (
        <div class={`stretch ${name}${at % 2 ? " back" : ""}`}>
          <i class="stretch-name">{t(`region.${name}`)}</i>
          <svg viewBox="0 0 60 32" class="landmark" aria-hidden="true">
            <path d={LANDMARKS[name]} />
          </svg>
          {missions.slice(
            at * MISSIONS_PER_CHARACTER,
            (at + 1) * MISSIONS_PER_CHARACTER,
          ).map((it) => (
            <Stop
              {...it}
              isChosen={it.number === chosen}
              hasShip={it.number === reached}
            />
          ))}
        </div>
      ))}
    </nav>
  );
}

/** The path through the first `count` stops, in gentle curves. */
function route(count: number, rows: number): string {
  return Array.from({ length: count }, (_, at) => {
    const [row, along] = [
      Math.floor(at / MISSIONS_PER_CHARACTER),
      at % MISSIONS_PER_CHARACTER,
    ];
    const [x, y] = [
      50 + 100 * (row % 2 ? 2 - along : along),
      100 * (rows - row) - 50,
    ];
    if (at === 0) return `M${x} ${y}`;
    return along === 0
      ? `Q${x < 150 ? 0 : 300} ${y + 50} ${x} ${y}`
      : `Q${x + (row % 2 ? 50 : -50)} ${
        y + (along === 1 ? -24 : 24)
      } ${x} ${y}`;
  }).join("");
}

function Stop(
  { number, stars, open, isChosen, hasShip }: MissionStanding & {
    isChosen: boolean;
    hasShip: boolean;
  },
): JSX.Element {
  const t = useTranslator();
  const isDuel = number % MISSIONS_PER_CHARACTER === 0;
  const face = (
    <>
      <span class="sr-only">
        {missionTitle(t, number)}
        {!open && `, ${t("voyage.locked")}`}
      </span>
      {isDuel
        ? <CrewFace level={characterOf(number)} />
        : <span aria-hidden="true">{number}</span>}
      {stars > 0 && (
        <span class="absolute top-full -mt-1 flex text-sm vast:text-xl">
          <Stars count={stars} />
        </span>
      )}
    </>
  );
  return (
    <div class="relative grid flex-1 place-items-center">
      {hasShip && (
        <span
          class={number > 1 && number % MISSIONS_PER_CHARACTER === 1
            ? "sailing entering"
            : "sailing"}
        >
          <Hull rules={RULES.classic} index={2} />
        </span>
      )}
      {open
        ? (
          <Link
            href={`/voyage?mission=${number}`}
            current={isChosen}
            class="stop"
          >
            {face}
          </Link>
        )
        : <span class="stop locked">{face}</span>}
    </div>
  );
}
