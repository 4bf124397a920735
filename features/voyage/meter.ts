// How a mission is going. It follows from the player's own shots alone, by the
// same sum as the aim that gives the ending its stars.

import type { View } from "@/engine/match/project.ts";
import { lastVolley } from "@/engine/match/volley.ts";
import type { Verdict } from "@/engine/solver/review.ts";
import { aimScore } from "@/features/coach/mod.ts";
import { meterJob } from "@/features/voyage/meter_job.ts";
import { MISSIONS, starsFor } from "@/features/voyage/missions.ts";
import type { RequestContext } from "@/server/services.ts";

/** What a mission's meter shows. It names no square. */
export interface MeterReading {
  /** How many squares had been fired at when it was taken. */
  shots: number;
  /** The aim so far out of 100, and the stars that a win with it would earn. Both are 0 at first. */
  score: number;
  stars: number;
  /** On the latest turn, if that was a single shot. */
  verdict?: Verdict;
}

/** The meter of the mission with this number, after the shots in a view. */
export async function readMeter(
  context: RequestContext,
  view: View,
  number: number,
): Promise<MeterReading> {
  const { shots, volleys } = view.you;
  if (shots.length === 0) return { shots: 0, score: 0, stars: 0 };
  const { aim, latest } = await context.services.workers.run(
    context,
    meterJob,
    view.terms.rules,
    shots,
    volleys,
  );
  const isSingle = lastVolley(view.you).length === 1 && latest !== "weapon";
  return {
    shots: shots.length,
    score: aimScore(aim),
    stars: starsFor(MISSIONS[number - 1], aim),
    verdict: isSingle ? latest : undefined,
  };
}
