import * as v from "valibot";
import { project } from "@/engine/match/project.ts";
import { hasWon } from "@/engine/match/standing.ts";
import type { Terms } from "@/engine/match/terms.ts";
import { MISSIONS, starsFor } from "@/features/voyage/missions.ts";
import { DAY, PLAYER_DAYS } from "@/server/days.ts";
import { type LoadedGame, playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import type { RequestContext } from "@/server/services.ts";
import { count, defineFormat, ifReadable } from "@/server/store/format.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";
import type { Reader, Transaction } from "@/server/store/transaction.ts";

// More than a player can finish between two looks at their stars.
const MOST_UNJUDGED = 20;

/** By player: their stars. */
export const voyageTable = defineTable(
  "visitor * voyage",
  PLAYER_DAYS * DAY,
  defineFormat(1, {
    /** The most stars that each mission has given, from the first to the last that was finished. */
    stars: v.array(count),
    /** Finished missions whose aim may still earn more stars. */
    unjudged: v.array(v.looseObject({ game: v.string(), mission: count })),
  }),
);

/** All that is stored about one player's voyage. */
export type VoyageRecord = ValueOf<typeof voyageTable>;

/** What a mission's game stores about it. */
export const MissionSource = v.looseObject({
  kind: v.picklist(["mission", "ghost-mission"]),
  number: v.pipe(count, v.minValue(1), v.maxValue(MISSIONS.length)),
});

/** The number of the mission that a game is an attempt at, if it is one. */
export function missionOf({ source }: Terms): number | undefined {
  return v.is(MissionSource, source) ? source.number : undefined;
}

/** A player's record, which is empty before their first star. */
export async function readRecord(
  reader: Reader,
  player: string,
): Promise<VoyageRecord> {
  return await reader.get(voyageTable(player)) ?? { stars: [], unjudged: [] };
}

/** The stars with at least this many for one mission. */
export function withStars(
  stars: number[],
  mission: number,
  earned: number,
): number[] {
  const length = Math.max(stars.length, mission);
  return Array.from(
    { length },
    (_, at) => Math.max(stars[at] ?? 0, at === mission - 1 ? earned : 0),
  );
}

/** Gives the first star in the commit that ends a mission. The others have to wait for the aim. */
export async function giveFirstStar(
  _: RequestContext,
  transaction: Transaction,
  { game: { id, state }, hasEnded }: Change,
): Promise<void> {
  const mission = hasEnded && missionOf(state.terms);
  if (!mission || !hasWon(project(state, 0))) return;
  for (const { player } of playersIn(state)) {
    const record = await ifReadable(readRecord(transaction, player));
    if (!record) continue;
    transaction.set(voyageTable(player), {
      ...record,
      stars: withStars(record.stars, mission, 1),
      unjudged: [...record.unjudged, { game: id, mission }].slice(
        -MOST_UNJUDGED,
      ),
    });
  }
}

/** Gives a mission that was won the stars for its aim. */
export async function giveStars(
  transaction: Transaction,
  { id, state }: LoadedGame,
  aim: number,
): Promise<void> {
  if (!hasWon(project(state, 0))) return;
  const mission = missionOf(state.terms)!;
  for (const { player } of playersIn(state)) {
    const record = await ifReadable(readRecord(transaction, player));
    if (record) {
      transaction.set(voyageTable(player), judged(record, id, mission, aim));
    }
  }
}

/** A record in which one game has been given the stars for its aim. */
export function judged(
  record: VoyageRecord,
  game: string,
  mission: number,
  aim: number,
): VoyageRecord {
  return {
    ...record,
    stars: withStars(
      record.stars,
      mission,
      starsFor(MISSIONS[mission - 1], aim),
    ),
    unjudged: record.unjudged.filter((it) => it.game !== game),
  };
}
