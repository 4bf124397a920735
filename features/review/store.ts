import * as v from "valibot";
import { DAY } from "@/server/days.ts";
import { count, defineFormat } from "@/server/store/format.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";

/** By player and game: the slow analysis of a finished game, as a cache. */
export const analysisTable = defineTable(
  "visitor * review *",
  7 * DAY,
  defineFormat(2, {
    /**
     * Of ten random fleets, how many lie more exposed than the player's own.
     */
    hiding: v.optional(count),
    positions: v.array(v.object({
      layouts: v.number(),
      chance: v.number(),
      bestCell: v.string(),
      bestChance: v.number(),
      known: v.optional(count),
    })),
  }),
);

/** The stored analysis of one game. */
export type Analysis = ValueOf<typeof analysisTable>;
