// A room as a visitor meets it.
import type { Persona } from "../../engine/match/project.ts";
import type { Rules } from "../../engine/rules.ts";
import { cellNumbered } from "../../engine/solver/knowledge.ts";
import { turnedCell, turnedLayout } from "../../engine/turning.ts";
import { personaName } from "../../messages/aliases.ts";
import { english } from "../../messages/words.ts";
import { rulesJson } from "../../server/games/public_json.ts";
import type { Visit } from "../../server/services.ts";
import { parseFleet, parseRules } from "../../server/store/game_text.ts";
import type { Search } from "../challenges/format.ts";
import { type Entrance, roomAt } from "./finding.ts";
import { endIfAllFinished, memberId } from "./hosting.ts";
import { huntPath, turningOf } from "./hunts.ts";
import { personaOf } from "./names.ts";
import { finishedRounds, rankRound, totalPoints } from "./standings.ts";
import {
  listMembers,
  type Member,
  present,
  type Room,
  type Score,
  scoreIn,
} from "./storage.ts";

/** One player as the whole room may know them: by counts, and never by cells. */
export interface RoomPlayer {
  persona: Persona;
  isOwn: boolean;
  /** For the host alone. */
  id?: string;
  hits: number;
  shots: number;
  end?: Score["end"];
  place?: number;
  /** Over the rounds that are over. */
  points: number;
}

/** What one visitor may know of a room. */
export interface RoomView
  extends
    Pick<Room, "code" | "phase" | "round" | "isLocked" | "names" | "edition"> {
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
  /** When anybody last did anything. */
  changed: number;
  /** Only once the round is over, and only for those who are in the room. */
  search?: Search;
}

/** A room as this visitor may see it. Looking ends a round that everybody has finished. Where it `mayLag`, a crowd shares one reading of the players. */
export async function viewRoom(
  visit: Visit,
  entrance: Entrance,
  mayLag = false,
): Promise<RoomView> {
  const { services } = visit;
  const { room, isHost, member } = entrance;
  const { code, phase, round } = room;
  const isPlayer = member !== null && !member.isRemoved;
  const listed = await (mayLag && !isHost
    ? services.store.share(
      `room ${code} ${room.edition}`,
      () => listMembers(services, code),
    )
    : listMembers(services, code));
  // Whatever lags, it is not the visitor's own entry.
  const everybody = member ? withMember(listed, member) : listed;
  const members = present(everybody);
  if (await endIfAllFinished(visit, room, members)) {
    return viewRoom(visit, await roomAt(visit, code));
  }
  const totals = totalPoints(finishedRounds(room, everybody));
  return {
    code,
    phase,
    round,
    isHost,
    isLocked: room.isLocked,
    names: room.names,
    edition: room.edition,
    rules: parseRules(room.rules),
    isRemoved: !!member?.isRemoved,
    game: isPlayer ? scoreIn(member, round)?.game : undefined,
    hunt: huntPath(entrance),
    players: rankRound(members, round).map(({ member: it, score, place }) => ({
      persona: personaOf(room, it),
      isOwn: it === member,
      id: isHost ? memberId(code, it) : undefined,
      hits: score?.hits ?? 0,
      shots: score?.shots ?? 0,
      end: score?.end,
      place,
      points: totals.get(it) ?? 0,
    })),
    changed: Math.max(room.changed, ...members.map((it) => it.changed)),
    search: phase === "results" && (isHost || isPlayer)
      ? searchIn(room, members, isHost ? 0 : turningOf(member!.seat))
      : undefined,
  };
}

/** The visitor among a room's players, if they are one. */
export function ownEntry({ players }: RoomView): RoomPlayer | undefined {
  return players.find(({ isOwn }) => isOwn);
}

/** A room as programs get it. */
export function roomJson(view: RoomView): object {
  const { code, round, phase, game = null, rules, isLocked, names } = view;
  return {
    code,
    round,
    phase,
    game,
    ...rulesJson(rules),
    locked: isLocked,
    names,
    players: view.players.map((
      { persona, hits, shots, end, points, place, id },
    ) => ({
      name: personaName(english, persona),
      hits,
      shots,
      finished: end !== undefined,
      points,
      place,
      id,
    })),
  };
}

function withMember(members: readonly Member[], member: Member): Member[] {
  const at = members.findIndex(({ player }) => player === member.player);
  return at < 0 ? [...members, member] : members.with(at, member);
}

/** A player sees it turned as their own board was. */
function searchIn(
  { rules: stored, fleet, round }: Room,
  members: readonly Member[],
  turning: number,
): Search {
  const rules = parseRules(stored);
  const hunters = members.filter((it) => scoreIn(it, round));
  const counts = new Array<number>(rules.size ** 2).fill(0);
  for (const cell of hunters.flatMap(({ searched }) => searched)) {
    const { x, y } = turnedCell(
      cellNumbered(cell, rules.size),
      rules.size,
      turning,
    );
    counts[y * rules.size + x]++;
  }
  const wins = hunters.map((it) => scoreIn(it, round)!).filter(({ end }) =>
    end === "sunk"
  );
  return {
    rules,
    layout: turnedLayout(parseFleet(fleet), rules.size, turning),
    counts,
    wins: {
      count: wins.length,
      shots: wins.reduce((sum, { shots }) => sum + shots, 0),
    },
  };
}
