import * as v from "valibot";
import { DAY } from "../../server/days.ts";
import {
  count,
  defineFormat,
  type ValueOf,
} from "../../server/store/format.ts";
import { keyKind } from "../../server/store/key_kind.ts";

/** The solved figures of a finished game, kept so that they are solved once. */
export const AnalysisFormat = defineFormat(2, {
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
});

/** Those figures. */
export type Analysis = ValueOf<typeof AnalysisFormat>;

/** By player and game. */
export const analysisKey = keyKind("visitor * review *", 7 * DAY);
