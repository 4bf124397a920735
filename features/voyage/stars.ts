import * as v from "valibot";
import { project } from "@/engine/match/project.ts";
import { hasWon } from "@/engine/match/standing.ts";
import type { Terms } from "@/engine/match/terms.ts";
import { findAims } from "@/features/coach/mod.ts";
import { MISSIONS, starsFor } from "@/features/voyage/missions.ts";
import { DAY, PLAYER_DAYS } from "@/server/days.ts";
import type { PlayerData } from "@/server/feature.ts";
import { findGame, type LoadedGame, playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { transactAs } from "@/server/identity/sessions.ts";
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

export interface MissionStanding {
  number: number;
  stars: number;
  open: boolean;
}

/** How the player stands with each mission. It first gives out any stars that were waiting for an aim. */
export async function readVoyage(
  context: RequestContext,
): Promise<MissionStanding[]> {
  const record = await readRecord(context.services.store, context.player);
  const { stars } = record.unjudged.length > 0
    ? await giveStarsForAim(context, record)
    : record;
  return MISSIONS.map((_, at) => ({
    number: at + 1,
    stars: stars[at] ?? 0,
    open: at <= stars.length,
  }));
}

async function giveStarsForAim(
  context: RequestContext,
  { unjudged }: VoyageRecord,
): Promise<VoyageRecord> {
  const aims = new Map<string, number>();
  for (const { game } of unjudged) {
    const found = await findAims(context, game, true);
    // If the workers are busy, the game stays on the list.
    if (found || !await findGame(context.services, game)) {
      aims.set(game, found?.[0] ?? 0);
    }
  }
  return transactAs(
    context,
    voyageTable(context.player),
    async (transaction) => {
      const before = await readRecord(transaction, context.player);
      const record = before.unjudged.filter(({ game }) => aims.has(game))
        .reduce(
          (record, { game, mission }) =>
            judged(record, game, mission, aims.get(game)!),
          before,
        );
      if (record !== before) {
        transaction.set(voyageTable(context.player), record);
      }
      return record;
    },
  );
}

/** The mission to offer: the first that is not finished, or else the first that has a star left to earn. */
export function nextMission(missions: MissionStanding[]): MissionStanding {
  return missions.find(({ stars }) => stars === 0) ??
    missions.find(({ stars }) => stars < 3) ?? missions.at(-1)!;
}

export function totalStars(missions: MissionStanding[]): number {
  return missions.reduce((sum, { stars }) => sum + stars, 0);
}

/** How a player's stars are exported, merged and erased. */
export const voyageData: PlayerData = {
  export: async (context) => ({
    voyage: await ifReadable(readVoyage(context)) ?? null,
  }),

  merge({ services, player }, target): Promise<void> {
    const [from, to] = [voyageTable(player), voyageTable(target.player)];
    return services.store.transact(to, async (transaction) => {
      const source = await transaction.get(from);
      if (!source) return;
      const own = await readRecord(transaction, target.player);
      transaction.set(to, {
        ...own,
        stars: source.stars.reduce(
          (stars, earned, at) => withStars(stars, at + 1, earned),
          own.stars,
        ),
        unjudged: [...own.unjudged, ...source.unjudged],
      });
      transaction.delete(from);
    });
  },

  erase: ({ services, player }) => services.store.delete(voyageTable(player)),
};
