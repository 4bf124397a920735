// Upgrades games stored in format 1. It has its own copy of that release's
// rules, so that later changes to the rules cannot alter old games.

import * as v from "valibot";
import { check, count, time } from "@/server/store/format.ts";

const RULES = {
  "classic": {
    name: "Classic",
    size: 10,
    fleet: [
      "carrier carrier 5",
      "battleship battleship 4",
      "cruiser cruiser 3",
      "submarine submarine 3",
      "destroyer destroyer 2",
    ],
    hitsNameShip: false,
    shipsMayTouch: true,
  },
  "skirmish": {
    name: "Skirmish",
    size: 8,
    fleet: [
      "minesweeper minesweeper 2",
      "frigate frigate 3",
      "cruiser cruiser 4",
      "battleship battleship 5",
    ],
    hitsNameShip: true,
    shipsMayTouch: true,
  },
  "sea-battle": {
    name: "Sea Battle",
    size: 10,
    fleet: [
      "battleship battleship 4",
      ...[1, 2].map((number) => `cruiser-${number} cruiser 3`),
      ...[1, 2, 3].map((number) => `destroyer-${number} destroyer 2`),
      ...[1, 2, 3, 4].map((number) => `boat-${number} boat 1`),
    ],
    hitsNameShip: false,
    shipsMayTouch: false,
  },
};

const side = v.picklist([0, 1]);
const seat = v.object({
  visitor: v.optional(v.string()),
  fleet: v.array(v.string()),
  ready: v.boolean(),
  after: v.optional(v.picklist(["rematch", "left"])),
});

const GameV1 = v.looseObject({
  rules: v.picklist(["classic", "skirmish", "sea-battle"]),
  created: time,
  updated: time,
  seats: v.tuple([seat, seat]),
  /** The cells fired at, in order. The turn rule says by whom. */
  moves: v.array(v.string()),
  resigned: v.optional(side),
  hintedAt: v.optional(count),
  daily: v.optional(v.string()),
  duel: v.optional(v.object({
    opponent: v.string(),
    turns: v.picklist(["alternate", "streak"]),
    first: side,
    /** Present only while seat 1 is free. */
    invitation: v.optional(v.string()),
    rematch: v.optional(v.string()),
  })),
});

type GameV1 = v.InferOutput<typeof GameV1>;

/** Converts a stored game from format 1 to format 2. */
export function upgradeGameV1(stored: unknown): unknown {
  const old = check(GameV1, stored);
  const { rules, seats, moves: _, resigned, hintedAt, daily, duel, ...kept } =
    old;
  const events = [
    ...seats.flatMap(({ fleet, ready }, side) => [
      { type: "seated", side, seat: seatOf(old, side) },
      fleet.length > 0 && { type: "arranged", side, fleet },
      ready && { type: "ready", side },
    ]),
    duel?.opponent === "friend" &&
    { type: "clocked", side: 0, at: old.updated },
    ...shotsOf(old),
    hintedAt !== undefined && { type: "hinted", side: 0, shots: hintedAt },
    resigned !== undefined && { type: "resigned", side: resigned },
    ...seats.map(({ after }, side) =>
      after && { type: "answered", side, again: after === "rematch" }
    ),
    duel?.rematch && { type: "rematched", side: 0, game: duel.rematch },
  ];
  return {
    ...kept,
    version: 2,
    terms: {
      rules: { id: rules, ...RULES[rules] },
      turns: duel?.turns ?? "solo",
      first: duel?.first ?? 0,
      source: daily ? { kind: "daily", date: daily } : { kind: "casual" },
    },
    events: events.filter(Boolean),
    receipts: "",
    invitation: duel?.invitation,
  };
}

function seatOf({ seats, duel }: GameV1, side: number): object {
  const id = seats[side].visitor;
  if (id) return { kind: "player", id };
  if (side === 0) return { kind: "vacated" };
  if (!duel) return { kind: "hider" };
  if (duel.opponent !== "friend") {
    return { kind: "computer", level: duel.opponent };
  }
  return { kind: duel.invitation ? "open" : "vacated" };
}

function shotsOf({ moves, duel, seats }: GameV1): string[] {
  let side: number = duel?.first ?? 0;
  return moves.map((cell) => {
    const shot = `${side}${cell}`;
    const hits = seats[1 - side].fleet.some((ship) => covers(ship, cell));
    if (duel && (duel.turns === "alternate" || !hits)) side = 1 - side;
    return shot;
  });
}

function covers(ship: string, cell: string): boolean {
  const [first, last = first] = ship.split("-");
  const column = (name: string): number => Number(name.slice(1));
  return first[0] <= cell[0] && cell[0] <= last[0] &&
    column(first) <= column(cell) && column(cell) <= column(last);
}
