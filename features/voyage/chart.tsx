// Each character's waters are one row, from the bottom up, and the route turns
// at the end of each. The drawing has 100 units for a mission's column and row.

import type { JSX } from "preact";
import { CrewFace } from "@/components/faces.tsx";
import { Link, useTranslator } from "@/components/ui/mod.ts";
import { missionTitle } from "@/features/voyage/attempts.ts";
import {
  characterOf,
  MISSIONS_PER_CHARACTER,
} from "@/features/voyage/missions.ts";
import type { MissionStanding } from "@/features/voyage/stars.ts";
import { Stars } from "@/features/voyage/star_row.tsx";

const ISLANDS = [
  "M18 8l14-7 18 3 6 11-9 10-20 2-11-8z",
  "M4 10L16 1l15 5 13-2 7 10-10 9-17-3-14 3z",
];

/** The missions as stops on a route across the sea. */
export function Chart(
  { missions, chosen }: { missions: MissionStanding[]; chosen: number },
): JSX.Element {
  const t = useTranslator();
  const rows = [
    ...Map.groupBy(missions, (_, at) => Math.floor(at / MISSIONS_PER_CHARACTER))
      .values(),
  ];
  const reached = missions.filter(({ open }) => open).length;
  return (
    <nav
      aria-label={t("voyage.chart")}
      class="waters relative isolate flex min-h-[21.5rem] grow flex-col-reverse overflow-hidden rounded-2xl pb-1.5"
    >
      <svg
        viewBox={`0 0 300 ${rows.length * 100}`}
        preserveAspectRatio="none"
        aria-hidden="true"
        class="absolute inset-0 -z-1 size-full *:[vector-effect:non-scaling-stroke]"
      >
        {rows.slice(1).map((_, gap) => (
          <path
            d={ISLANDS[gap % ISLANDS.length]}
            transform={`translate(${gap % 2 ? 62 : 178} ${gap * 100 + 84})`}
            fill="#4d9a68"
            stroke="#f0dca4"
            stroke-width="4"
            stroke-linejoin="round"
          />
        ))}
        <path
          d={route(missions.length, rows.length)}
          class="route"
          stroke="#fff6"
        />
        <path d={route(reached, rows.length)} class="route" stroke="#ffc24b" />
      </svg>
      {rows.map((row, at) => (
        <div class={`flex flex-1 ${at % 2 ? "flex-row-reverse" : ""}`}>
          {row.map((it) => <Stop {...it} isChosen={it.number === chosen} />)}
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
  { number, stars, open, isChosen }: MissionStanding & { isChosen: boolean },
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
        <span class="absolute top-full flex text-[14px]">
          <Stars count={stars} />
        </span>
      )}
    </>
  );
  return (
    <div class="grid w-1/3 place-items-center">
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
