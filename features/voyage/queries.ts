import { findAims } from "@/features/aim/mod.ts";
import { MISSIONS, starsFor } from "@/features/voyage/missions.ts";
import {
  readRecord,
  type VoyageRecord,
  voyageTable,
  withStars,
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
      const record = await readRecord(transaction, context.player);
      const { judged = [], waiting = [] } = Object.groupBy(
        record.unjudged,
        ({ game }) => aims.has(game) ? "judged" : "waiting",
      );
      for (const { game, mission } of judged) {
        record.stars = withStars(
          record.stars,
          mission,
          starsFor(MISSIONS[mission - 1], aims.get(game)!),
        );
      }
      if (judged.length > 0) {
        transaction.set(voyageTable(context.player), {
          ...record,
          unjudged: waiting,
        });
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
