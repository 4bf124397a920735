import * as v from "valibot";
import { DAY } from "@/server/days.ts";
import { count, defineFormat } from "@/server/store/format.ts";
import { defineTable, type ValueOf } from "@/server/store/table.ts";

/** The solved figures of a finished game, kept so that they are solved once. */
export const analysisTable = defineTable(
  "visitor * review *",
  7 * DAY,
  defineFormat(2, {
    expertShots: count,
    par: count,
    /** Of ten random fleets, how many lie more exposed than the player's own. */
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

/** Those figures. */
export type Analysis = ValueOf<typeof analysisTable>;
