// Builds the view of a room, with only what the player may see.

import type { DisplayName } from "@/engine/match/project.ts";
import type { Rules } from "@/engine/rules.ts";
import {
  huntPath,
  type RoomAccess,
  roomAt,
} from "@/features/groups/rooms/hunts.ts";
import { endRoundIfDone, memberId } from "@/features/groups/rooms/rounds.ts";
import {
  finishedRounds,
  haveAllFinished,
  rankRound,
  totalPoints,
} from "@/features/groups/rooms/standings.ts";
import {
  activeMembers,
  displayNameOf,
  listMembers,
  MAX_ROUNDS,
  type Member,
  memberTable,
  type Room,
  type Score,
  scoreIn,
} from "@/features/groups/rooms/store.ts";
import type { Search } from "@/features/groups/search_map.tsx";
import { english } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import { rulesJson } from "@/server/games/public_json.ts";
import { withRanks } from "@/server/ranks.ts";
import type { RequestContext } from "@/server/services.ts";
import { parseFleet, parseRules } from "@/server/store/game_text.ts";

/** What everybody in the room may know of a player: counts, but never cells. */
export interface RoomPlayer {
  displayName: DisplayName;
  isOwn: boolean;
  /** The member's id, which only the host gets. */
  id?: string;
  hits: number;
  shots: number;
  end?: Score["end"];
  rank?: number;
  /** Their points over all finished rounds. */
  points: number;
  /** Whether they are waiting for their first round, after others have played. */
  isNew: boolean;
}

/** What one visitor may know of a room. */
export interface RoomView extends
  Pick<
    Room,
    | "code"
    | "phase"
    | "round"
    | "isLocked"
    | "names"
    | "edition"
    | "labels"
    | "isFinished"
  > {
  rules: Rules;
  isHost: boolean;
  /** Whether the host has removed this visitor. */
  isRemoved: boolean;
  /** The visitor's own hunt in this round. */
  game?: string;
  /** Its address, while it goes on. */
  hunt?: string;
  /** Best in this round first. */
  players: RoomPlayer[];
  /** For the host: the players who have been removed. */
  removed: Pick<RoomPlayer, "displayName" | "id">[];
  /** When anybody last did anything. */
  changed: number;
  /** For each finished round, the shots of everybody who sank the fleet. */
  rounds: RoundShots[];
  /**
   * The fleet and heat map. Only members get them, and only after the round.
   */
  search?: Search;
}

/**
 * A room as this player may see it. If everybody has finished, this also ends
 * the round. With `mayLag`, the other players' scores may be a second old.
 */
export async function viewRoom(
  context: RequestContext,
  access: RoomAccess,
  mayLag = false,
): Promise<RoomView> {
  const { services } = context;
  const { room, isHost, member } = access;
  const { code, phase, round } = room;
  const isPlayer = member !== null && !member.isRemoved;
  const read = (): Promise<Member[]> => listMembers(services, code);
  // The cache key includes the room's version, so the host's changes show at
  // once.
  const listed = mayLag && !isHost
    ? (await services.store.readStale(memberTable(code, room.edition), read))
      .mayBeStale
    : await read();
  // The player's own entry is always fresh.
  const everybody = member ? withMember(listed, member) : listed;
  // Somebody who has erased their data takes no part in later rounds.
  const members = activeMembers(everybody).filter((it) =>
    !it.isErased || phase !== "playing" || scoreIn(it, round)
  );
  if (haveAllFinished(room, members)) {
    // The last shot may be ending the round at this very moment.
    await endRoundIfDone(context, code);
    const current = await roomAt(context, code);
    if (current.room.edition !== room.edition) {
      return viewRoom(context, current);
    }
  }
  const rounds = finishedRounds(room, everybody);
  const totals = totalPoints(rounds);
  return {
    code,
    phase,
    round,
    isHost,
    isLocked: room.isLocked,
    names: room.names,
    edition: room.edition,
    labels: room.labels,
    isFinished: room.isFinished,
    rounds: rounds.map((standings) => ({
      shots: standings.flatMap(({ score }) =>
        score?.end === "sunk" ? [score.shots] : []
      ),
      players: standings.filter(({ score }) => score?.shots).length,
    })),
    rules: parseRules(room.rules),
    isRemoved: !!member?.isRemoved,
    game: isPlayer ? scoreIn(member, round)?.game : undefined,
    hunt: huntPath(access),
    players: rankRound(members, round).map(({ member: it, score, rank }) => ({
      displayName: displayNameOf(room, it),
      isOwn: it === member,
      id: isHost ? memberId(code, it) : undefined,
      hits: score?.hits ?? 0,
      shots: score?.shots ?? 0,
      end: score?.end ?? (it.isErased ? "gaveUp" : undefined),
      rank,
      points: totals.get(it) ?? 0,
      isNew: phase === "results" && round < MAX_ROUNDS &&
        it.scores.length === 0,
    })),
    removed: everybody.filter((it) => isHost && it.isRemoved).map((it) => ({
      displayName: displayNameOf(room, it),
      id: memberId(code, it),
    })),
    changed: Math.max(room.changed, ...members.map((it) => it.changed)),
    search: phase === "results" && (isHost || isPlayer)
      ? searchIn(room, members)
      : undefined,
  };
}

/** The visitor among a room's players, if they are one. */
export function ownEntry({ players }: RoomView): RoomPlayer | undefined {
  return players.find(({ isOwn }) => isOwn);
}

export function roomJson(view: RoomView): object {
  const { code, round, phase, game = null, rules, isLocked, names } = view;
  return {
    code,
    round,
    phase,
    game,
    ...rulesJson(rules),
    labels: view.labels,
    finished: view.isFinished,
    locked: isLocked,
    names,
    players: view.players.map((
      { displayName, hits, shots, end, points, rank, id },
    ) => ({
      name: formatName(english, displayName),
      hits,
      shots,
      finished: end !== undefined,
      points,
      place: rank,
      id,
    })),
    removed: view.removed.length > 0
      ? view.removed.map(({ displayName, id }) => ({
        name: formatName(english, displayName),
        id,
      }))
      : undefined,
  };
}

function withMember(members: readonly Member[], member: Member): Member[] {
  const at = members.findIndex(({ player }) => player === member.player);
  return at < 0 ? [...members, member] : members.with(at, member);
}

/** The fleet and everybody's shots, with each player's symmetry undone. */
function searchIn(
  { rules: stored, fleet, round }: Room,
  members: readonly Member[],
): Search {
  const rules = parseRules(stored);
  const hunters = members.filter((it) => scoreIn(it, round));
  const counts = new Array<number>(rules.size ** 2).fill(0);
  for (const cell of hunters.flatMap(({ searched }) => searched)) {
    counts[cell]++;
  }
  const wins = hunters.map((it) => scoreIn(it, round)!).filter(({ end }) =>
    end === "sunk"
  );
  return {
    rules,
    layout: parseFleet(fleet),
    counts,
    wins: {
      count: wins.length,
      shots: wins.reduce((sum, { shots }) => sum + shots, 0),
    },
  };
}

/** The players by their points over all rounds, each with their overall rank. */
export function overallStandings(
  { players }: RoomView,
): (RoomPlayer & { rank: number })[] {
  return withRanks(players, ({ points }) => points);
}

/** A finished round: the shots of everybody who sank the fleet, and how many fired at all. */
export interface RoundShots {
  shots: number[];
  players: number;
}

/** The views of a room's results, by the `view` in their address. */
export const RESULT_VIEWS = ["round", "overall", "fleet"] as const;
