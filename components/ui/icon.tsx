import type { JSX } from "preact";

const PATHS = {
  sight:
    "M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M12 2v5m0 10v5M2 12h5m10 0h5m-10 0h.01",
  more: "M4 12h1.5m5.75 0h1.5m5.75 0H20",
  hint: "M9 18h6m-5 3h4M12 3a6 6 0 0 0-3.5 10.8V15h7v-1.2A6 6 0 0 0 12 3",
  friend:
    "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0m-3 12a6.5 6.5 0 0 1 13 0M16 5a3.5 3.5 0 0 1 0 6.5m2.5 3a6.5 6.5 0 0 1 3 5.5",
  globe:
    "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18m-9-9c-5 5-5 13 0 18 5-5 5-13 0-18",
  group: "M3 4h18v12H3zm5 17l4-5 4 5M7 8h10M7 12h6",
  laptop: "M4 6h16v11H4zM2 20h20",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zm4.5-11v1m5-1v1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  chart: "M3 17l6-6 4 4 8-9",
  next: "M9 5l7 7-7 7",
  back: "M15 5l-7 7 7 7",
  down: "M7 10l5 5 5-5",
  day: "M4 5h16v16H4zm0 5h16M8 3v4m8-4v4",
  bell: "M6 17V10a6 6 0 0 1 12 0v7l2 1H4zm4 4h4",
  key: "M3 15a4 4 0 1 0 8 0 4 4 0 1 0-8 0m7-3l9-9m-3 3l3 3",
  airstrike:
    "M12 2l1.5 3v5l8.5 5v2l-8.5-2v4l2.5 2v1l-4-1-4 1v-1l2.5-2v-4L2 17v-2l8.5-5V5z",
  torpedo: "M7 9h11a3 3 0 0 1 0 6H7l-4 3V6zm0 0v6",
  undo: "M9 14L4 9l5-5M4 9h11a5 5 0 0 1 0 10h-3",
  grid: "M4 4h16v16H4zm0 8h16m-8-8v16",
  anchor: "M12 7v14M12 3a2 2 0 1 0 .01 0M8 10h8M4 14a8 7 0 0 0 16 0",
  flag: "M6 21V4h12l-3 4 3 4H6",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  tick: "M5 13l5 5 9-11",
  smile:
    "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m5 2c2 3 6 3 8 0m-7-4h.01M15 10h.01",
};

export type IconName = keyof typeof PATHS;

/** A small line drawing beside some words; with a `label`, in place of them. */
export function Icon(
  { name, label }: { name: IconName; label?: string },
): JSX.Element {
  return (
    <>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[name]} />
      </svg>
      {label && <span class="sr-only">{label}</span>}
    </>
  );
}
