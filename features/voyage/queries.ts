import { findAims } from "@/features/aim/mod.ts";
import { MISSIONS } from "@/features/voyage/missions.ts";
import {
  judged,
  readRecord,
  type VoyageRecord,
  voyageTable,
} from "@/features/voyage/store.ts";
import { findGame } from "@/server/games/load.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import type { RequestContext } from "@/server/services.ts";

/** One mission as a player stands with it. */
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

/** All the stars that the player has. */
export function totalStars(missions: MissionStanding[]): number {
  return missions.reduce((sum, { stars }) => sum + stars, 0);
}
