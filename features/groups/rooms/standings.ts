import {
  activeMembers,
  countedScores,
  type Member,
  type Room,
  type Score,
  scoreIn,
} from "@/features/groups/rooms/store.ts";
import { withRanks } from "@/server/ranks.ts";

/** How a member stands in one round. */
export interface Standing {
  member: Member;
  score?: Score;
  /** From 1, and shared by equals. One who has fired no shot has none. */
  rank?: number;
  /**
   * One point for each player who fired and did no better, including this one.
   */
  points: number;
}

/**
 * A round's standings: those who sank the fleet by fewest shots, then the rest
 * by most hits.
 */
export function rankRound(
  members: readonly Member[],
  round: number,
): Standing[] {
  const entrants = members.map((member) => ({
    member,
    score: countedScores(member).find((it) => it.round === round),
  }));
  const ranked = withRanks(
    entrants.filter(({ score }) => score?.shots),
    ({ score }) => sortValue(score!),
  );
  return [
    ...ranked.map((it) => ({ ...it, points: ranked.length + 1 - it.rank })),
    ...entrants.filter(({ score }) => !score?.shots).map((it) => ({
      ...it,
      points: 0,
    })),
  ];
}

/**
 * The standings of each finished round. Include removed members, so that
 * removing somebody does not change the others' points.
 */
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

// Larger than any number of hits or shots, so that finishers rank first.
const SINKING = 10_000;

function sortValue({ end, hits, shots }: Score): number {
  return end === "sunk" ? SINKING - shots : hits;
}

/**
 * Whether a round is running although none of these members is still hunting.
 */
export function haveAllFinished(
  { phase, round }: Room,
  members: readonly Member[],
): boolean {
  const scores = activeMembers(members).filter(({ isErased }) => !isErased).map(
    (it) => scoreIn(it, round),
  );
  return phase === "playing" && scores.length > 0 &&
    scores.every((it) => it?.end);
}
