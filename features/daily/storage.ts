import * as v from "valibot";
import type { Terms } from "../../engine/match/terms.ts";
import { DAY } from "../../server/days.ts";
import { count, defineFormat } from "../../server/store/format.ts";
import { FleetText } from "../../server/store/game_format.ts";
import { keyKind } from "../../server/store/key_kind.ts";

/** One day's fleet. */
export const DailyBoardFormat = defineFormat(1, { fleet: FleetText });

/** Par on one day's fleet. */
export const ParFormat = defineFormat(1, { shots: count });

/** All are by date. Each attempt has its own copy of the board. */
export const dailyKeys = {
  board: keyKind("daily * board", 7 * DAY),
  par: keyKind("daily * par", 7 * DAY),
  /** How many cleared it in each number of shots. */
  scores: keyKind("daily * scores *", Infinity),
  /**
   * That an erased player had begun it. A date is today, somewhere on Earth,
   * for just over two days.
   */
  played: keyKind("daily * played *", 3 * DAY),
};

/**
 * What a daily game stores of its board. `isPractice` is outside the streak and
 * the chart.
 */
export const BoardSource = v.looseObject({
  kind: v.literal("daily"),
  date: v.pipe(v.string(), v.isoDate()),
  isPractice: v.optional(v.boolean()),
});

/** One day's board. */
export type DailyBoard = v.InferOutput<typeof BoardSource>;

/** The board that a game is an attempt at, if it is a daily. */
export function boardOf({ source }: Terms): DailyBoard | undefined {
  return source.kind === "daily" ? source as DailyBoard : undefined;
}
