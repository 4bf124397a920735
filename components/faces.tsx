import type { JSX } from "preact";
import type { SideView } from "@/engine/match/project.ts";
import type { Level } from "@/engine/solver/choose_shot.ts";

const NAVY = "#12305a";
const GOLD = "#ffc24b";

// In the order of the message `alias.creatures`. A creature that has no emoji
// uses that of a similar one, or a drawing.
const ANIMALS = [
  "🦦",
  "🐦",
  "🐳",
  "🐟",
  "🦭",
  "🦢",
  "🐋",
  "🦩",
  <svg viewBox="0 0 24 24" class="size-4/5">
    <path
      fill="#3d6a99"
      d="M10 4l1 2h2l1-2 1 3q5 1 9 6-7-1-11 4l-1 7-1-7q-4-5-11-4 4-5 9-6z"
    />
  </svg>,
  "🐢",
  "🐬",
  "🕊️",
  "🦞",
  "🦭",
  "🐙",
  "🐧",
];
const BACKDROPS = ["bg-[#7cc6f255]", "bg-[#a78bfa55]", "bg-[#ffc24b55]"];

const CREW: Record<
  Level,
  { sky: string; skin: string; features: JSX.Element }
> = {
  easy: {
    sky: "#7cc6f2",
    skin: "#f6c9a0",
    features: (
      <>
        <path d="M20 31q4 4 8 0" fill="none" stroke="#7a3b22" />
        <path d="M13 20l2-9h18l2 9z" fill="#fff" />
        <path d="M12 18h24v4H12z" fill="#dbe6f0" />
      </>
    ),
  },
  medium: {
    sky: "#7fd6b4",
    skin: "#c98b5e",
    features: (
      <>
        <path d="M14 27q1 13 10 13t10-13q-3 4-10 3-7 1-10-3" fill="#4a2a18" />
        <path d="M21 33q3 2 6 0" fill="none" stroke="#fff" />
        <path d="M13 21a11 11 0 0 1 22 0z" fill="#d9482f" />
        <path d="M14 20.5h20" stroke="#a92f1b" stroke-width="5" />
      </>
    ),
  },
  hard: {
    sky: "#ffd58a",
    skin: "#8a5a3b",
    features: (
      <>
        <path d="M21 32q3 2 6 0" fill="none" stroke="#fff" />
        <path d="M10 15q14-9 28 0l-3 6H13z" fill="#fff" />
        <path d="M13 19h22v3q-11 4-22 0z" fill={NAVY} />
        <circle cx="24" cy="15" r="2" fill={GOLD} />
      </>
    ),
  },
  expert: {
    sky: "#c3b2f5",
    skin: "#efc9a4",
    features: (
      <>
        <path
          d="M23 27a3 3 0 1 0-6 0 3 3 0 1 0 6 0h2a3 3 0 1 0 6 0 3 3 0 1 0-6 0m-3.5 6h5"
          fill="none"
          stroke="#222"
          stroke-width="1"
        />
        <path d="M9 14q15-9 30 0l-4 7H13z" fill={NAVY} />
        <path d="M13 19h22v3q-11 4-22 0zm11-7l2 2-2 2-2-2z" fill={GOLD} />
      </>
    ),
  },
  admiral: {
    sky: "#f29c8a",
    skin: "#e9b996",
    features: (
      <>
        <path d="M24 30q-5-2-9 3 5 2 9-1 4 3 9 1-4-5-9-3" fill="#fff" />
        <path
          d="M4 22q10-2 13-12 7-6 14 0 3 10 13 12-20-4-40 0z"
          fill="#0b1a30"
          stroke={GOLD}
        />
        <circle cx="24" cy="13" r="2.5" fill={GOLD} />
      </>
    ),
  },
};

/** The character who plays at this level. */
export function CrewFace({ level }: { level: Level }): JSX.Element {
  return (
    <svg class="face" viewBox="0 0 48 48" aria-hidden="true">
      <CrewPortrait level={level} />
    </svg>
  );
}

/** A person's face: the animal of their generated name. */
export function AnimalFace({ alias }: { alias: number }): JSX.Element {
  return (
    <span
      class={`face ${BACKDROPS[alias % BACKDROPS.length]}`}
      aria-hidden="true"
    >
      {ANIMALS[alias % ANIMALS.length]}
    </span>
  );
}

export function Face({ seat }: Pick<SideView, "seat">): JSX.Element {
  if (seat.kind === "computer") return <CrewFace level={seat.level} />;
  return seat.kind === "player"
    ? <AnimalFace alias={seat.alias} />
    : <span class="face bg-line" aria-hidden="true">?</span>;
}

/** The shapes of a character's face, 48 units square, for use inside an SVG. */
export function CrewPortrait({ level }: { level: Level }): JSX.Element {
  const { sky, skin, features } = CREW[level];
  const isOfficer = level !== "easy" && level !== "medium";
  return (
    <g stroke-width="1.5" stroke-linecap="round">
      <path d="M0 0h48v48H0z" fill={sky} />
      <path
        d="M6 48q2-11 18-11t18 11z"
        fill={level === "easy" ? "#fff" : NAVY}
      />
      {isOfficer && (
        <path d="M9 43l6-4m24 4l-6-4" stroke={GOLD} stroke-width="3" />
      )}
      <circle cx="24" cy="27" r="10.5" fill={skin} />
      <path d="M20 27h.01M28 27h.01" stroke="#000" stroke-width="2.6" />
      {features}
    </g>
  );
}
