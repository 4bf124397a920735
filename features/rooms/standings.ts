import { withPlaces } from "../challenges/places.ts";
import { type Member, type Room, type Score, scoreIn } from "./storage.ts";

/** How a member stands in one round. */
export interface Standing {
  member: Member;
  score?: Score;
  /** From 1, and shared by equals. One who has fired no shot has none. */
  place?: number;
  /** One for each who took part and did no better, themselves included. */
  points: number;
}

/** A round's standings, best first: by fewest shots those who sank the fleet, then the rest by hits. */
export function rankRound(
  members: readonly Member[],
  round: number,
): Standing[] {
  const entrants = members.map((member) => ({
    member,
    score: scoreIn(member, round),
  }));
  const ranked = withPlaces(
    entrants.filter(({ score }) => score?.shots),
    ({ score }) => merit(score!),
  );
  return [
    ...ranked.map((it) => ({ ...it, points: ranked.length + 1 - it.place })),
    ...entrants.filter(({ score }) => !score?.shots).map((it) => ({
      ...it,
      points: 0,
    })),
  ];
}

/** The standings of each round that is over. Give it the removed members too, or the others' points would change with them. */
export function finishedRounds(
  { phase, round }: Room,
  members: readonly Member[],
): Standing[][] {
  return Array.from(
    { length: phase === "playing" ? round - 1 : round },
    (_, at) => rankRound(members, at + 1),
  );
}

/** Each member's points over these rounds. */
export function totalPoints(
  rounds: readonly Standing[][],
): Map<Member, number> {
  const totals = new Map<Member, number>();
  for (const { member, points } of rounds.flat()) {
    totals.set(member, (totals.get(member) ?? 0) + points);
  }
  return totals;
}

// No fleet has this many cells, and no hunt this many shots.
const SINKING = 10_000;

function merit({ end, hits, shots }: Score): number {
  return end === "sunk" ? SINKING - shots : hits;
}
