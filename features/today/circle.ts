// A player's circle is themselves and the friends with whom they compare days.
// A day is ranked by shots, so anybody can win it. A week is ranked by mean aim,
// which luck hardly moves.

import { aliasOf, type DisplayName } from "@/engine/match/project.ts";
import { aimScore, mean } from "@/features/coach/mod.ts";
import { dayFriends } from "@/features/online/mod.ts";
import { type DayResult, readTotals } from "@/features/player/mod.ts";
import { english } from "@/messages/languages.ts";
import { formatName } from "@/messages/player_names.ts";
import { namedSeat } from "@/server/identity/profile.ts";
import { withRanks } from "@/server/ranks.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";

const FEWEST_HUNTS = 3;
// Day 0 was a Thursday.
const DAYS_AFTER_MONDAY = 3;

export interface Member {
  displayName: DisplayName;
  isOwn: boolean;
  days: DayResult[];
}

export type DayRow = Omit<Member, "days"> & {
  result?: DayResult;
  rank?: number;
};
export type WeekRow = Omit<Member, "days"> & {
  aim: number;
  days: number;
  rank: number;
};

/** What a player may see of their circle on one day. */
export interface Circle {
  /** Whether the player has finished one of the day's games, and so may see the others' figures. */
  hasFinished: boolean;
  /** Everybody, with the fewest shots first. Until the player has finished, a result is empty. */
  today: DayRow[];
  week: WeekRow[];
  lastWeek: WeekRow[];
}

/** A player's name and their latest days. */
export async function readMember(
  context: RequestContext,
  player: string,
): Promise<Member> {
  const [totals, { name } = { name: undefined }] = await Promise.all([
    ifReadable(readTotals(context.services.store, player)),
    ifReadable(namedSeat({ ...context, player, isNew: false })),
  ]);
  return {
    displayName: { alias: aliasOf(player), name },
    isOwn: player === context.player,
    days: totals?.days ?? [],
  };
}

/** The player's circle on a day, which is each friend's own day of that date. Undefined if they compare with nobody. */
export async function readCircle(
  context: RequestContext,
  day: number,
): Promise<Circle | undefined> {
  const friends = await dayFriends(context);
  if (friends.length === 0) return undefined;
  const members = await Promise.all(
    [context.player, ...friends].map((it) => readMember(context, it)),
  );
  const hasFinished = members[0].days.some((it) => it.day === day);
  const monday = day - (day + DAYS_AFTER_MONDAY) % 7;
  const rows = members.map(({ days, ...member }): DayRow => {
    const result = days.find((it) => it.day === day);
    return { ...member, result: hasFinished ? result : result && { day } };
  });
  const sank = ({ result }: DayRow): boolean => !!result?.hunt?.shots;
  return {
    hasFinished,
    today: [
      ...withRanks(rows.filter(sank), ({ result }) => -result!.hunt!.shots!),
      ...rows.filter((it) => !sank(it) && it.result),
      ...rows.filter((it) => !it.result),
    ],
    week: rankByAim(members, monday, hasFinished ? day : day - 1),
    lastWeek: rankByAim(members, monday - 7, monday - 1),
  };
}

function rankByAim(members: Member[], first: number, last: number): WeekRow[] {
  const rows = members.flatMap(({ days, ...member }) => {
    const aims = days.flatMap(({ day, hunt }) =>
      day >= first && day <= last ? hunt?.aim ?? [] : []
    );
    return aims.length < FEWEST_HUNTS
      ? []
      : [{ ...member, aim: mean(aims), days: aims.length }];
  });
  return withRanks(rows, ({ aim }) => aimScore(aim));
}

/** The fields that a circle adds to the JSON of Today. */
export function circleJson(
  { today = [], week = [] }: Partial<Circle> = {},
): object {
  return {
    friends: today.filter(({ isOwn }) => !isOwn).map((
      { displayName, result },
    ) => ({
      name: formatName(english, displayName),
      played: result !== undefined,
      shots: result?.hunt?.shots ?? null,
      aim: result?.hunt?.aim ?? null,
      solitaire: result?.solitaire ? result.solitaire.seconds ?? true : null,
      puzzles: result?.puzzles ?? null,
    })),
    week: week.map(({ displayName, aim, days }) => ({
      name: formatName(english, displayName),
      aim,
      days,
    })),
  };
}
